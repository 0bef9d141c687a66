<script lang="ts">
  import { untrack } from "svelte";
  import { type Marks, signed } from "../board/marks";
  import { outlook } from "../board/story";
  import { bySide, letter, newGame, other } from "../core/game";
  import { explain } from "../core/rules";
  import type { Sheet, Side } from "../core/wire";
  import { download } from "../play/export";
  import { type Linked, linkTo } from "../state/link";
  import { t } from "../text";
  import Dialog from "../ui/Dialog.svelte";
  import Scores from "../ui/Scores.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import Table from "../ui/Table.svelte";
  import Tool from "../ui/Tool.svelte";
  import Editor from "./Editor.svelte";
  import { Evaluation } from "./evaluation.svelte";
  import Import from "./Import.svelte";
  import Lines from "./Lines.svelte";
  import Steps from "./Steps.svelte";
  import { Study } from "./study.svelte";
  import TreeView from "./TreeView.svelte";
  import { sheetFor } from "./tree";

  const { linked }: { linked: Linked | null } = $props();
  const opened = untrack(() => linked);
  const players = Object.entries({ South: opened?.south ?? "", North: opened?.north ?? "" }).filter(
    ([, name]) => name,
  );
  const study = new Study(opened && sheetFor(opened.game, players));
  const { scene } = study;

  let near: Side = $state(opened?.near ?? "south");
  let dialog: "menu" | "import" | "editor" | "share" | null = $state(null);
  const names = $derived(
    bySide(
      (side) =>
        study.sheet.tags.find(([tag, name]) => tag.toLowerCase() === side && name && name !== "?")?.[1] ??
        t.sides[side],
    ),
  );
  const evaluation = $derived(new Evaluation(scene.view));
  $effect(() => {
    const current = evaluation;
    return untrack(() => current.start());
  });

  const best = $derived(evaluation.moves[0]);
  const marks: Marks = $derived(
    Object.fromEntries(
      evaluation.moves.map(({ hole, value, exact }) => {
        const words = outlook(value, exact, scene.view.turn, t.sides);
        return [
          hole,
          {
            kind: exact ? "exact" : "estimate",
            text: signed(value, exact),
            ring: value === best?.value,
            words,
          },
        ];
      }),
    ),
  );
  // It is read aloud, so it waits for the engine to settle.
  const prompt = $derived.by(() => {
    const { outcome, turn } = scene.view;
    if (outcome) return "";
    if (!best || evaluation.isThinking) return t.play.toMove(t.sides[turn]);
    return t.analysis.verdict(letter(best.hole), outlook(best.value, evaluation.isExact, turn, t.sides));
  });

  const address = (game: Linked["game"]): string => new URL(linkTo("analysis", { game }), location.href).href;

  function close(): void {
    dialog = null;
  }

  function flip(): void {
    near = other(near);
    close();
  }

  function open(sheet: Sheet): void {
    study.open(sheet);
    close();
  }
</script>

<Table title={t.pages.analysis} {scene} {near} {names} {marks} {prompt} onmove={(hole) => study.play(hole)}>
  {#snippet top()}
    <Scores {scene} {near} {names} />
  {/snippet}
  {#snippet panel()}
    {#if !scene.view.outcome}
      <div><Lines {evaluation} turn={scene.view.turn} onplay={(hole) => study.play(hole)} /></div>
    {/if}
    <h2>{t.fromLibrary(explain(scene.game.rules).title)}</h2>
    <TreeView {study} />
    <label class="field">
      <span class="faint">{t.analysis.comment}</span>
      <textarea
        rows="2"
        value={study.node.comments.join(" ")}
        oninput={(event) => study.comment(event.currentTarget.value)}
      ></textarea>
    </label>
    <div class="row">
      {#if study.isInVariation}
        <button type="button" onclick={() => study.promote()}>{t.analysis.promote}</button>
      {/if}
      {#if study.at}
        <button type="button" onclick={() => study.prune()}>{t.analysis.prune}</button>
      {/if}
    </div>
  {/snippet}
  {#snippet tools()}
    <Steps
      canGoBack={study.at > 0}
      canGoOn={study.next !== undefined}
      first={() => study.goTo(0)}
      back={() => study.goTo(study.node.parent)}
      forward={() => study.goTo(study.next ?? study.at)}
      last={() => study.toEnd()}
      sideways={(by) => study.sideways(by)}
    />
    <Tool icon="list" label={t.analysis.more} onclick={() => (dialog = "menu")} />
  {/snippet}
</Table>

{#if dialog}
  <!-- It stays under the dialog that it opens, so that it can hand the focus back. -->
  <Dialog title={t.pages.analysis} onclose={close}>
    <button type="button" onclick={() => (dialog = "import")}>{t.importing.title}</button>
    <button type="button" onclick={() => (dialog = "editor")}>{t.editor.title}</button>
    <button type="button" onclick={() => (dialog = "share")}>{t.link.title}</button>
    <button type="button" onclick={() => download([study.sheet])}>{t.play.export}</button>
    <a class="button" href={linkTo("review", { game: study.sheet.game, near, ...names })}
      >{t.analysis.review}</a
    >
    <button type="button" onclick={flip}>{t.play.flip}</button>
  </Dialog>
{/if}
{#if dialog === "import"}
  <Import rules={scene.game.rules} onopen={open} onclose={close} />
{:else if dialog === "editor"}
  <Editor from={scene.view} onopen={(game) => open(sheetFor(game))} onclose={close} />
{:else if dialog === "share"}
  <Dialog title={t.link.title} onclose={close}>
    <ShareLink label={t.link.game} url={address(study.sheet.game)} />
    <!-- An ending by repetition or agreement is not in the position, so that link has the moves. -->
    <ShareLink
      label={t.link.position}
      url={address(scene.view.outcome ? scene.game : newGame(scene.game.rules, scene.view.position))}
    />
  </Dialog>
{/if}
