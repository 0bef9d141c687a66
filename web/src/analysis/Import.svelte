<script module lang="ts">
  /** What was said of the last import. It outlasts the dialog. */
  let lastRemarks: string[] = [];
</script>

<script lang="ts">
  import { think } from "../core/engine";
  import { explain, variants } from "../core/rules";
  import { asCharacters, messageOf } from "../core/wasm";
  import type { Contents, Sheet } from "../core/wire";
  import RuleOptions from "../play/RuleOptions.svelte";
  import { notify, withdraw } from "../state/notices.svelte";
  import { t } from "../text";
  import Dialog from "../ui/Dialog.svelte";

  interface Props {
    /** For games that name none, unless the player chooses others. */
    rules: string;
    onopen: (sheet: Sheet) => void;
    onclose: () => void;
  }

  const MOST_MEGABYTES = 16;
  const NUMBERINGS = ["1-6", "0-5", "1-12", "0-11", "1-13"] as const;

  const { rules, onopen, onclose }: Props = $props();
  let pasted = $state("");
  /** Each is empty until the player chooses. */
  let chosenRules = $state("");
  let numbering = $state("");
  /** Whether a text has needed its numbering chosen. Few do, so the choice is not shown before. */
  let offersNumbering = $state(false);
  let problem = $state("");
  let contents: Contents | null = $state.raw(null);
  let bytes = "";
  let lastSource: Blob | undefined;

  async function read(source: Blob | undefined): Promise<void> {
    [problem, contents] = ["", null];
    lastSource = source;
    if (!source) return;
    if (source.size > MOST_MEGABYTES * 2 ** 20) {
      problem = t.importing.tooLarge(MOST_MEGABYTES);
      return;
    }
    await open(null, source.arrayBuffer());
  }

  /** With nothing pasted, it tries the last file again, as after a choice of other rules. */
  function readPasted(): Promise<void> {
    return read(!pasted && lastSource instanceof File ? lastSource : new Blob([pasted]));
  }

  /** With no choice yet, a lone game opens and several are listed. */
  async function open(choice: number | null, source?: Promise<ArrayBuffer>): Promise<void> {
    try {
      if (source) bytes = asCharacters(new Uint8Array(await source));
      const found = await think("read", {
        bytes,
        rules: chosenRules || rules,
        rulesAreChosen: chosenRules !== "",
        numbering: numbering || null,
        index: choice ?? 0,
      });
      offersNumbering ||= found.games.some((game) => game.needsNumbering);
      if (choice === null && found.games.length > 1) contents = found;
      else if (!found.sheet) throw new Error(found.games[choice ?? 0]?.error ?? "");
      else {
        tellOf(found);
        onopen(found.sheet);
      }
    } catch (error) {
      problem = t.importing.failed(t.fromLibrary(messageOf(error)));
    }
  }

  function tellOf({ notes, warnings }: Contents): void {
    const [warning, ...others] = warnings;
    withdraw(lastRemarks);
    lastRemarks = notes.map((note) => t.importing.note(t.fromLibrary(note)));
    if (warning) lastRemarks.push(t.importing.warnings(t.fromLibrary(warning), others.length));
    for (const remark of lastRemarks) notify(remark);
  }

  function reveal(message: HTMLElement): void {
    if (problem) message.scrollIntoView({ block: "center" });
  }

  /** A list of games was read by the old choices, so it is read again. */
  function chooseRules(next: string): void {
    chosenRules = next;
    if (contents) void read(lastSource);
  }

  function chooseNumbering(next: string): void {
    numbering = next;
    if (contents) void read(lastSource);
  }
</script>

<Dialog title={t.importing.title} {onclose}>
  <label class="field">
    <span>{t.importing.paste}</span>
    <textarea rows="4" spellcheck="false" autocapitalize="off" bind:value={pasted}></textarea>
  </label>
  <label class="field">
    <span>{t.importing.rules}</span>
    <select value={chosenRules.split(",")[0]} onchange={(event) => chooseRules(event.currentTarget.value)}>
      <option value="">{t.importing.boardRules(t.fromLibrary(explain(rules).title))}</option>
      {#each variants() as { variant, title } (variant)}
        <option value={variant}>{t.fromLibrary(title)}</option>
      {/each}
    </select>
  </label>
  {#if chosenRules}
    <details>
      <summary>{t.importing.options}</summary>
      <RuleOptions rules={chosenRules} onchange={chooseRules} />
    </details>
  {/if}
  <p class="problem" role="alert" {@attach reveal}>{problem}</p>
  {#if offersNumbering}
    <label class="field">
      <span>{t.importing.numbering}</span>
      <select value={numbering} onchange={(event) => chooseNumbering(event.currentTarget.value)}>
        <option value="">{t.importing.anyNumbering}</option>
        {#each NUMBERINGS as name (name)}
          <option value={name}>{t.importing.numberings[name]}</option>
        {/each}
      </select>
    </label>
  {/if}
  <button type="button" class="primary" onclick={readPasted}>{t.importing.open}</button>
  <label class="field">
    <span>{t.importing.file}</span>
    <input type="file" onchange={(event) => read(event.currentTarget.files?.[0])}>
  </label>
  {#if contents}
    <h3 tabindex="-1" {@attach (heading) => heading.focus()}>
      {t.importing.choose(contents.games.length, contents.more)}
    </h3>
    <ol>
      {#each contents.games as { south, north, moves, opening, error }, at (at)}
        <li>
          {#if error}
            <span class="problem">{t.fromLibrary(error)}</span>
          {:else}
            <button type="button" onclick={() => open(at)}>
              {t.games.versus(south ?? t.sides.south, north ?? t.sides.north)}
              <span class="faint">{t.importing.summary(opening, moves)}</span>
            </button>
          {/if}
        </li>
      {/each}
    </ol>
  {/if}
</Dialog>

<style>
  /* It stays in the page while empty, so that a screen reader hears it fill. */
  p:empty {
    position: absolute;
  }
  input::file-selector-button {
    margin-inline-end: 0.6rem;
    padding: 0.3rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 700;
  }
  ol {
    display: grid;
    gap: 0.3rem;
    margin: 0;
  }
  li button {
    justify-content: space-between;
    width: 100%;
    overflow-wrap: anywhere;
  }
</style>
