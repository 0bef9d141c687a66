<!-- The layout of every page that is built round a board: a header, the board, commentary and tools. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Marks } from "../board/marks";
  import { rowOf } from "../board/places";
  import type { Side } from "../core/wire";
  import { t } from "../text";
  import type { Players } from "../text/player";
  import { isPlainKey } from "../ui/keys";
  import { type Commentary, caption, endingStory, moveStory, refusalText, resultText } from "./commentary";
  import type { GameDisplay } from "./display.svelte";
  import GameBoard from "./GameBoard.svelte";

  interface Props extends Commentary {
    title: string;
    display: GameDisplay;
    near?: Side;
    players: Players;
    /** Why no move is taken now, if none is. It is said when a hole is pressed. */
    blockedReason?: string | null;
    showsPreviews?: boolean;
    marks?: Marks;
    /** For an exercise, in which a move may end the game but the result is beside the point. */
    hidesResult?: boolean;
    /** Whether the commentary needs more room than a move's story does. */
    hasLongCommentary?: boolean;
    /** Called for legal moves only. */
    onmove: (hole: number) => void;
    header: Snippet;
    tools: Snippet;
    /** It lies over the commentary. */
    offer?: Snippet;
    /** It takes room from the board, for pages that study a game. */
    panel?: Snippet;
  }

  const props: Props = $props();
  const { display, players, prompt, story, blockedReason } = $derived(props);

  // A refusal stands until the game or the prompt changes, either of which makes a new situation.
  const situation = $derived({ view: display.view, prompt });
  let lastRefusal = $state.raw<{ situation: object; text: string } | null>(null);
  const refusal = $derived(lastRefusal?.situation === situation ? lastRefusal.text : null);

  const showsResult = $derived(display.view.outcome !== null && story === undefined && !props.hidesResult);
  const result = $derived(showsResult ? resultText(display.view, players) : "");
  const headline = $derived(refusal ?? t.paragraph([result, prompt]));
  const lastMoveStory = $derived(moveStory(display.view, display.steps, players));
  const otherStory = $derived(showsResult ? endingStory(display.view, players) : story);

  function whyRefused(hole: number): string | null {
    const { view } = display;
    if (blockedReason && !view.outcome) return blockedReason;
    return refusalText(view, hole);
  }

  function press(hole: number): void {
    if (display.isAnimating) {
      display.skip();
      return;
    }
    const text = whyRefused(hole);
    if (text) lastRefusal = { situation, text };
    else props.onmove(hole);
  }

  /** A digit or a letter plays that hole of the side to move. */
  function onkeydown(event: KeyboardEvent): void {
    if (!isPlainKey(event) || event.key.length !== 1) return;
    const key = event.key.toLowerCase();
    const column = Math.max("123456".indexOf(key), "abcdef".indexOf(key));
    const hole = rowOf(display.view.turn)[column];
    if (hole !== undefined) press(hole);
  }
</script>

<svelte:head><title>{t.app.titled(props.title)}</title></svelte:head>
<svelte:window {onkeydown} />

<div class={["screen", { "with-panel": props.panel, "long-commentary": props.hasLongCommentary }]}>
  <h1 class="unseen">{props.title}</h1>
  <div class="top">{@render props.header()}</div>
  <div class="board">
    <GameBoard
      {display}
      {players}
      near={props.near}
      acceptsMoves={!blockedReason}
      showsPreviews={props.showsPreviews}
      marks={props.marks}
      onpress={press}
    />
  </div>
  <div class="words">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: long commentary scrolls, by keyboard too -->
    <section class="commentary" tabindex="0" aria-label={t.board.commentary}>
      {#if display.scene.frame}
        <p class="headline">{caption(display.scene.frame, display.steps, players)}</p>
      {:else}
        <p class={["headline", { problem: refusal, result: showsResult && !refusal }]}>{headline}</p>
        <p class="story">{otherStory ?? lastMoveStory}</p>
      {/if}
    </section>
    {@render props.offer?.()}
  </div>
  <!-- A screen reader hears each move once, as it starts, and the rest when the board is still. -->
  <div class="unseen" role="status">
    <p>{lastMoveStory}</p>
    <p>{display.isAnimating ? "" : t.paragraph([headline, otherStory ?? ""])}</p>
  </div>
  <div class="tools">{@render props.tools()}</div>
  {#if props.panel}
    <div class="panel stack">{@render props.panel()}</div>
  {/if}
</div>

<style>
  .screen {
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
  .commentary {
    height: var(--commentary-height, 3.7rem);
    padding: 0 0.3rem;
    overflow-y: auto;
    line-height: 1.22;
    text-align: center;
    contain: strict;
  }
  .long-commentary {
    --commentary-height: 6.2rem;
  }
  .headline {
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
  .with-panel {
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
    .with-panel {
      grid-template: "top panel" auto "board panel" minmax(0, 1fr) "words panel" auto "tools panel" auto / minmax(
          0,
          1fr
        ) min(23rem, 36vw);
      column-gap: 0.8rem;
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .screen:not(.with-panel) {
      grid-template: "top top" auto "board board" minmax(0, 1fr) "words tools" auto / minmax(0, 1fr) 17rem;
    }
    .long-commentary {
      --commentary-height: 4.8rem;
    }
  }
  @media (min-width: 900px) and (min-height: 501px) {
    .screen {
      gap: 0.8rem;
      padding: 0.8rem 2.5vw 1rem;
    }
    .words {
      font-size: 1.2rem;
    }
    .story {
      font-size: 1.05rem;
    }
    .commentary {
      height: var(--commentary-height, 4.4rem);
    }
  }
</style>
