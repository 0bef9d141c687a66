<!-- The frame of every screen that has a board: who plays, the board, what is said, and the tools. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Board from "../board/Board.svelte";
  import type { Marks } from "../board/marks";
  import type { Scene } from "../board/scene.svelte";
  import { caption, ending, moveStory, result } from "../board/story";
  import { type BySide, letter } from "../core/game";
  import type { Side, View } from "../core/wire";
  import { t } from "../text";
  import { isPlainKey } from "./keys";

  interface Props {
    title: string;
    scene: Scene;
    near?: Side;
    names?: BySide<string>;
    /** Why nobody may move now, if that is so. */
    waiting?: string | null;
    previews?: boolean;
    marks?: Marks;
    /** What to do or to know now. */
    prompt: string;
    /** It replaces the story of the last move. */
    story?: string;
    /** Whether the words need more room than a move's story does. */
    wordy?: boolean;
    onmove: (hole: number) => void;
    top: Snippet;
    tools: Snippet;
    offer?: Snippet;
    panel?: Snippet;
  }

  const props: Props = $props();
  const { scene, near = "south", names = t.sides, waiting = null } = $derived(props);

  // A refusal stands until the board or the prompt changes.
  let refused = $state.raw<{ view: View; prompt: string; text: string } | null>(null);
  const refusal = $derived(
    refused?.view === scene.view && refused.prompt === props.prompt ? refused.text : "",
  );
  const lastMove = $derived(moveStory(scene.view, scene.steps, names));
  const isOver = $derived(scene.view.outcome !== null && props.story === undefined);
  const lead = $derived(refusal || (isOver ? `${result(scene.view, names)} ${props.prompt}` : props.prompt));
  const story = $derived(props.story ?? (isOver ? ending(scene.view, names) : lastMove));

  function refuse(text: string): void {
    refused = { view: scene.view, prompt: props.prompt, text };
  }

  function press(hole: number): void {
    const why = scene.view.refusals[hole];
    if (scene.busy) scene.skip();
    else if (waiting && why !== "gameOver") refuse(waiting);
    else if (why) refuse(t.refusals[why](letter(hole)));
    else props.onmove(hole);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isPlainKey(event) || event.key.length !== 1) return;
    const column = Math.max("123456".indexOf(event.key), "abcdef".indexOf(event.key.toLowerCase()));
    if (column >= 0) press(column + (scene.view.turn === "north" ? 6 : 0));
  }

  // Leaving the screen ends the move that is playing, and its sound.
  $effect(() => {
    const shown = scene;
    return () => shown.skip();
  });
</script>

<svelte:head><title>{t.app.titled(props.title)}</title></svelte:head>
<svelte:window {onkeydown} />

<div class={["table", { studied: props.panel, wordy: props.wordy }]}>
  <h1 class="unseen">{props.title}</h1>
  <div class="top">{@render props.top()}</div>
  <div class="board">
    <Board
      {scene}
      {near}
      {names}
      active={!waiting}
      previews={props.previews}
      marks={props.marks}
      onhole={press}
    />
  </div>
  <div class="words">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, by keyboard too -->
    <section class="said" tabindex="0" aria-label={t.board.commentary}>
      {#if scene.moment}
        <p class="lead">{caption(scene.moment, scene.steps, names)}</p>
      {:else}
        <p class={["lead", { problem: refusal, result: isOver && !refusal }]}>{lead}</p>
        <p class="story">{story}</p>
      {/if}
    </section>
    {@render props.offer?.()}
  </div>
  <div class="unseen" role="status">
    <p>{lastMove}</p>
    <p>{scene.busy ? "" : `${lead} ${story === lastMove ? "" : story}`}</p>
  </div>
  <div class="tools">{@render props.tools()}</div>
  {#if props.panel}
    <div class="panel stack">{@render props.panel()}</div>
  {/if}
</div>

<style>
  .table {
    position: relative;
    display: grid;
    grid-template: "top" auto "board" minmax(0, 1fr) "words" auto "tools" auto / minmax(0, 1fr);
    gap: 0.2rem;
    height: 100%;
    padding: 0.2rem 0.4rem;
    overflow: hidden;
  }
  .top {
    display: grid;
    grid-area: top;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-height: 2.6rem;
    padding-left: calc(var(--menu-room) - 0.4rem);
  }
  .board {
    grid-area: board;
    contain: size layout;
    min-height: 0;
  }
  .words {
    position: relative;
    grid-area: words;
    width: min(44rem, 100%);
    margin: 0 auto;
  }
  .said {
    height: var(--said, 3.7rem);
    padding: 0 0.3rem;
    overflow-y: auto;
    line-height: 1.22;
    text-align: center;
    contain: strict;
  }
  .wordy {
    --said: 6.2rem;
  }
  .lead {
    font-weight: 700;
  }
  .result {
    color: var(--accent);
  }
  .story {
    font-size: 0.92rem;
  }
  .tools {
    display: flex;
    grid-area: tools;
    gap: 0.2rem;
    align-items: center;
    justify-content: center;
  }
  .studied {
    grid-template: "top" auto "board" min(40vw, 30vh) "words" auto "panel" minmax(0, 1fr) "tools" auto / minmax(
        0,
        1fr
      );
  }
  .panel {
    position: relative;
    grid-area: panel;
    gap: 0.6rem;
    padding: 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.9rem;
    background: var(--card);
    overflow-y: auto;
  }
  @media (orientation: landscape) {
    .studied {
      grid-template: "top panel" auto "board panel" minmax(0, 1fr) "words panel" auto "tools panel" auto / minmax(
          0,
          1fr
        ) min(23rem, 36vw);
      column-gap: 0.8rem;
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .table:not(.studied) {
      grid-template: "top top" auto "board board" minmax(0, 1fr) "words tools" auto / minmax(0, 1fr) 17rem;
    }
    .wordy {
      --said: 4.8rem;
    }
  }
  @media (min-width: 900px) and (min-height: 501px) {
    .table {
      gap: 0.8rem;
      padding: 0.8rem 2.5vw 1rem;
    }
    .words {
      font-size: 1.2rem;
    }
    .story {
      font-size: 1.05rem;
    }
    .said {
      height: var(--said, 4.4rem);
    }
  }
</style>
