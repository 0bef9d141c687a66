<script lang="ts">
  import { think } from "../core/engine";
  import { asCharacters, messageOf } from "../core/wasm";
  import type { Contents, Sheet } from "../core/wire";
  import { notify } from "../state/notices.svelte";
  import { t } from "../text";
  import Dialog from "../ui/Dialog.svelte";

  interface Props {
    /** For games that name none. */
    rules: string;
    onopen: (sheet: Sheet) => void;
    onclose: () => void;
  }

  const MOST_MEGABYTES = 16;

  const { rules, onopen, onclose }: Props = $props();
  let pasted = $state("");
  let problem = $state("");
  let contents: Contents | null = $state.raw(null);
  let bytes = "";

  async function read(source: Blob | undefined): Promise<void> {
    [problem, contents] = ["", null];
    if (!source) return;
    if (source.size > MOST_MEGABYTES * 2 ** 20) {
      problem = t.importing.tooLarge(MOST_MEGABYTES);
      return;
    }
    await open(null, source.arrayBuffer());
  }

  /** With no choice yet, a lone game opens and several are listed. */
  async function open(choice: number | null, source?: Promise<ArrayBuffer>): Promise<void> {
    try {
      if (source) bytes = asCharacters(new Uint8Array(await source));
      const found = await think("read", { bytes, rules, index: choice ?? 0 });
      const [warning, ...others] = found.warnings;
      if (choice === null && found.games.length > 1) contents = found;
      else if (!found.sheet) throw new Error(found.games[choice ?? 0]?.error ?? "");
      else {
        if (warning) notify(t.importing.warnings(t.fromLibrary(warning), others.length));
        onopen(found.sheet);
      }
    } catch (error) {
      problem = t.importing.failed(t.fromLibrary(messageOf(error)));
    }
  }
</script>

<Dialog title={t.importing.title} {onclose}>
  <label class="field">
    <span>{t.importing.paste}</span>
    <textarea rows="4" spellcheck="false" autocapitalize="off" bind:value={pasted}></textarea>
  </label>
  <button type="button" class="primary" onclick={() => read(new Blob([pasted]))}>{t.importing.open}</button>
  <label class="field">
    <span>{t.importing.file}</span>
    <input type="file" onchange={(event) => read(event.currentTarget.files?.[0])}>
  </label>
  <p class="problem" role="alert">{problem}</p>
  {#if contents}
    <h3 tabindex="-1" {@attach (heading) => heading.focus()}>
      {t.importing.choose(contents.games.length, contents.more)}
    </h3>
    <ol>
      {#each contents.games as { south, north, moves, error }, at (at)}
        <li>
          {#if error}
            <span class="problem">{t.fromLibrary(error)}</span>
          {:else}
            <button type="button" onclick={() => open(at)}>
              {t.games.versus(south ?? t.sides.south, north ?? t.sides.north)}
              <span class="faint">{t.moves(moves)}</span>
            </button>
          {/if}
        </li>
      {/each}
    </ol>
  {/if}
</Dialog>

<style>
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
