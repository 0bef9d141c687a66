<!-- The dialog with all else that can be done on the analysis board, and the dialogs that it opens. -->
<script lang="ts">
  import { newGame } from "../core/game";
  import type { FlatRecord, GameText, Side } from "../core/wire";
  import { downloadRecords } from "../game/export";
  import PlayFromHere from "../play/PlayFromHere.svelte";
  import { linkTo } from "../state/link";
  import { absoluteUrl } from "../state/route.svelte";
  import { t } from "../text/later";
  import type { Players } from "../text/player";
  import Dialog from "../ui/Dialog.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import Editor from "./Editor.svelte";
  import Import from "./Import.svelte";
  import type { Study } from "./study.svelte";
  import { recordToExport } from "./study-tags";
  import { recordOfGame } from "./tree";

  interface Props {
    study: Study;
    near: Side;
    players: Players;
    onturn: () => void;
    onclose: () => void;
  }

  const { study, near, players, onturn, onclose }: Props = $props();
  const { view } = $derived(study.display);
  let dialog: "play" | "import" | "editor" | "share" | null = $state(null);

  function urlOf(game: GameText): string {
    return absoluteUrl(linkTo("analysis", { game }));
  }

  /** An ending by repetition or agreement is not in the position, so a finished game keeps its moves. */
  function shownPosition(): GameText {
    return view.outcome ? view.game : newGame(view.game.rules, view.position);
  }

  function turnBoard(): void {
    onturn();
    onclose();
  }

  function beginStudy(record: FlatRecord): void {
    study.beginAnother(record);
    onclose();
  }
</script>

<!-- It stays under the dialog that it opens, so that it can hand the focus back. -->
<Dialog title={t.pages.analysis} {onclose}>
  <div class="tiles">
    <button type="button" onclick={() => (dialog = "play")}>{t.setup.fromHere}</button>
    <a class="button" href={linkTo("review", { game: study.record.game, near, players })}
      >{t.analysis.review}</a
    >
    <a class="button" href="#/studies">{t.studies.all}</a>
    <a class="button" href="#/analysis/new" onclick={onclose}>{t.studies.new}</a>
    <button type="button" onclick={() => (dialog = "import")}>{t.importing.title}</button>
    <button type="button" onclick={() => (dialog = "editor")}>{t.editor.title}</button>
    <button type="button" onclick={() => (dialog = "share")}>{t.link.title}</button>
    <button type="button" onclick={() => downloadRecords([recordToExport(study.stored)])}>
      {t.thisGame.export}
    </button>
    <button type="button" onclick={turnBoard}>{t.thisGame.flip}</button>
  </div>
</Dialog>
{#if dialog === "play"}
  <PlayFromHere {view} {onclose} />
{:else if dialog === "import"}
  <Import boardRules={view.game.rules} onopen={beginStudy} {onclose} />
{:else if dialog === "editor"}
  <Editor initial={view} onopen={(game) => beginStudy(recordOfGame(game))} {onclose} />
{:else if dialog === "share"}
  <Dialog title={t.link.title} {onclose}>
    <ShareLink label={t.link.game} url={urlOf(study.record.game)} />
    {#if study.hasNotes}
      <p>{t.link.dropsNotes}</p>
    {/if}
    <ShareLink label={t.link.position} url={urlOf(shownPosition())} />
  </Dialog>
{/if}
