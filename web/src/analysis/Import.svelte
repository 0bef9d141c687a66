<!-- The dialog that imports a game. -->
<script module lang="ts">
  /** The notices about the last import. They outlast the dialog, until the next import replaces them. */
  let shownRemarks: string[] = [];
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import { variants } from "../core/rules";
  import type { FlatRecord } from "../core/wire";
  import RuleOptions from "../game/RuleOptions.svelte";
  import { titleOf, variantOf } from "../game/rule-sets";
  import { dismiss, notify } from "../state/notices.svelte";
  import { messageText, t } from "../text/later";
  import { personOrSide } from "../text/player";
  import Dialog from "../ui/Dialog.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { Importer } from "./importer.svelte";

  interface Props {
    boardRules: string;
    onopen: (record: FlatRecord) => void;
    onclose: () => void;
  }

  const NUMBERINGS = ["1-6", "0-5", "1-12", "0-11", "1-13"] as const;

  const { boardRules, onopen, onclose }: Props = $props();
  const importer = untrack(
    () => new Importer({ engine: browser.engine, boardRules, boardRulesTitle: titleOf(boardRules), onOpen }),
  );
  let pasted = $state("");

  function onOpen(record: FlatRecord, remarks: string[]): void {
    for (const remark of shownRemarks) dismiss(remark);
    for (const remark of remarks) notify(remark);
    shownRemarks = remarks;
    onopen(record);
  }

  function scrollToProblem(paragraph: HTMLElement): void {
    if (importer.problem) paragraph.scrollIntoView({ block: "center" });
  }
</script>

<Dialog title={t.importing.title} {onclose}>
  <label class="field">
    <span>{t.importing.paste}</span>
    <textarea rows="4" spellcheck="false" autocapitalize="off" bind:value={pasted}></textarea>
  </label>
  <label class="field">
    <span>{t.importing.rules}</span>
    <select
      value={importer.rules && variantOf(importer.rules)}
      onchange={(event) => importer.chooseRules(event.currentTarget.value)}
    >
      <option value="">{t.importing.boardRules(titleOf(boardRules))}</option>
      {#each variants() as { variant } (variant)}
        <option value={variant}>{titleOf(variant)}</option>
      {/each}
    </select>
  </label>
  {#if importer.rules}
    <details>
      <summary>{t.importing.options}</summary>
      <div class="stack">
        <RuleOptions rules={importer.rules} onchange={(chosen) => importer.chooseRules(chosen)} />
      </div>
    </details>
  {/if}
  <p class="problem" role="alert" {@attach scrollToProblem}>{importer.problem}</p>
  {#if importer.offersNumbering}
    <label class="field">
      <span>{t.importing.numbering}</span>
      <select
        value={importer.numbering}
        onchange={(event) => importer.chooseNumbering(event.currentTarget.value)}
      >
        <option value="">{t.importing.anyNumbering}</option>
        {#each NUMBERINGS as numbering (numbering)}
          <option value={numbering}>{t.importing.numberings[numbering]}</option>
        {/each}
      </select>
    </label>
  {/if}
  <button type="button" class="primary" onclick={() => importer.readText(pasted)}>{t.importing.open}</button>
  <p class="faint" role="status">{importer.isReading ? t.importing.reading : ""}</p>
  <FileButton label={t.importing.file} onchoose={(file) => importer.read(file)} />
  {#if importer.listing}
    <h3 tabindex="-1" {@attach (heading) => heading.focus()}>
      {t.importing.choose(importer.listing.games.length, importer.listing.more)}
    </h3>
    <ol>
      {#each importer.listing.games as { south, north, moves, opening, error }, index (index)}
        <li>
          {#if error}
            <span class="problem">{messageText(error)}</span>
          {:else}
            <button type="button" onclick={() => importer.openListed(index)}>
              {t.games.versus(personOrSide(south, "south"), personOrSide(north, "north"))}
              <span class="faint">{t.importing.summary(opening, moves)}</span>
            </button>
          {/if}
        </li>
      {/each}
    </ol>
  {/if}
</Dialog>

<style>
  /* They stay in the page while empty, so that a screen reader hears them fill. */
  p:empty {
    position: absolute;
  }
  ol {
    display: grid;
    gap: 0.3rem;
    margin: 0;
  }
  li button {
    flex-wrap: wrap;
    gap: 0 0.5rem;
    justify-content: space-between;
    width: 100%;
    padding: 0.3rem 0.7rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
