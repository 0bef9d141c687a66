<!-- The layout of every page that is built round a board: a header, the board, commentary and tools. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Marks } from "../board/marks";
  import { rowOf } from "../board/places";
  import type { Side } from "../core/wire";
  import { tabTitle } from "../state/waiting.svelte";
  import type { Players } from "../text/player";
  import { usesKeyboard } from "../ui/focus.svelte";
  import { isPlainKey } from "../ui/keys";
  import CommentaryBox from "./CommentaryBox.svelte";
  import { type Commentary, type Purpose, refusalText } from "./commentary";
  import type { GameDisplay } from "./display.svelte";
  import GameBoard from "./GameBoard.svelte";
  import TitleLine from "./TitleLine.svelte";

  interface Props {
    title: string;
    /** Shown after the game's name. */
    notes?: string[];
    display: GameDisplay;
    near?: Side;
    players: Players;
    commentary: Commentary;
    purpose: Purpose;
    /** The lines that the commentary keeps room for, so that the board keeps its size. */
    lines?: number;
    /** Why no move is taken now, if none is. It is said when a hole is pressed. */
    blockedReason?: string | null;
    showsPreviews?: boolean;
    marks?: Marks;
    /** Called for legal moves only. */
    onmove: (hole: number) => void;
    header: Snippet;
    tools: Snippet;
    /** It lies under the commentary. */
    offer?: Snippet;
    /** It takes the commentary's place. */
    ending?: Snippet;
    /** It takes room from the board, for pages that study a game. */
    panel?: Snippet;
  }

  const props: Props = $props();
  const { display, players, commentary, purpose, blockedReason, marks = {} } = $derived(props);
  const prompt = $derived(commentary.prompt);

  // A refusal stands until the game or the prompt changes, either of which makes a new situation.
  const situation = $derived({ view: display.view, prompt });
  let lastRefusal = $state.raw<{ situation: object; text: string } | null>(null);
  const refusal = $derived(lastRefusal?.situation === situation ? lastRefusal.text : null);

  let tellsAll = $state(false);
  /** In a game, the letters show only while the words name a hole, or a keyboard is in use. */
  const showsLetters = $derived.by(() => {
    const namesHole = tellsAll || refusal !== null || Object.keys(marks).length > 0;
    return purpose !== "game" || namesHole || usesKeyboard();
  });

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
    if (props.ending) return;
    const text = whyRefused(hole);
    if (text) lastRefusal = { situation, text };
    else props.onmove(hole);
  }

  /** A digit or a letter plays that hole of the side to move. */
  function onkeydown(event: KeyboardEvent): void {
    if (!isPlainKey(event) || event.key.length !== 1 || event.repeat) return;
    const key = event.key.toLowerCase();
    const column = Math.max("123456".indexOf(key), "abcdef".indexOf(key));
    const hole = rowOf(display.view.turn)[column];
    if (hole !== undefined) press(hole);
  }
</script>

<svelte:head><title>{tabTitle(props.title)}</title></svelte:head>
<svelte:window {onkeydown} />

<div class={["screen", { "with-panel": props.panel, "with-ending": props.ending }]}>
  <h1 class="unseen">{props.title}</h1>
  <div class="top">
    <TitleLine rules={display.game.rules} notes={props.notes} speed={display.speed} />
    {@render props.header()}
  </div>
  <div class="board">
    <GameBoard
      {display}
      {players}
      {marks}
      {showsLetters}
      near={props.near}
      acceptsMoves={!blockedReason}
      showsPreviews={props.showsPreviews}
      onpress={press}
    />
  </div>
  <div class="words">
    <CommentaryBox
      {display}
      {players}
      {commentary}
      {purpose}
      {refusal}
      lines={props.lines}
      ending={props.ending}
      bind:tellsAll
    />
  </div>
  <div class="offer">{@render props.offer?.()}</div>
  <div class="tools">{@render props.tools()}</div>
  {#if props.panel}
    <div class="panel stack">{@render props.panel()}</div>
  {/if}
</div>

<style>
  .screen {
    position: relative;
    display: grid;
    grid-template: "top" auto "board" minmax(130px, 1fr) "words" auto "offer" auto "tools" auto / minmax(
        0,
        1fr
      );
    gap: 0.15rem;
    padding: 0.2rem 0.4rem 0;
    /* It scrolls only if very large text leaves the board no room. */
    overflow: hidden auto;
  }
  .top {
    position: relative;
    display: grid;
    grid-area: top;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem 0.8rem;
    align-items: center;
  }
  .board {
    grid-area: board;
    contain: size layout;
    min-height: 0;
  }
  .with-ending .board {
    align-self: center;
    height: min(100%, 55vw);
  }
  .words {
    grid-area: words;
    align-self: center;
  }
  .offer {
    grid-area: offer;
  }
  .words,
  .offer {
    width: min(44rem, 100%);
    margin: 0 auto;
  }
  .tools {
    position: sticky;
    bottom: 0;
    display: flex;
    grid-area: tools;
    align-self: end;
    background: var(--page);
    justify-content: center;
  }
  .with-panel {
    grid-template-areas: "top" "board" "words" "offer" "panel" "tools";
    grid-template-rows: auto min(40vw, 30vh) auto auto minmax(100px, 1fr) auto;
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
      grid-template-areas: "top panel" "board panel" "words panel" "offer panel" "tools panel";
      grid-template-rows: auto minmax(100px, 1fr) auto auto auto;
      grid-template-columns: minmax(0, 1fr) min(23rem, 36vw);
      column-gap: 0.8rem;
    }
    .screen:not(.with-panel) .top {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.2fr);
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .screen:not(.with-panel) {
      grid-template-areas: "top top" "board board" "offer offer" "words tools";
      grid-template-rows: auto minmax(100px, 1fr) auto auto;
      grid-template-columns: minmax(0, 1fr) 52%;
    }
    .screen.with-ending {
      grid-template-areas: "top top" "board words" "offer words" "tools words";
      grid-template-columns: 52% minmax(0, 1fr);
    }
    .with-ending .board {
      height: min(100%, 28vw);
    }
    .with-ending .words {
      max-height: 100%;
      overflow-y: auto;
    }
  }
  @media (min-width: 900px) and (min-height: 501px) {
    .screen {
      gap: 0.6rem;
      padding: 0.6rem 2.5vw 0.8rem;
    }
    .screen:not(.with-panel) .top {
      grid-template-columns: minmax(0, 1fr);
    }
    .words {
      font-size: 1.2rem;
    }
  }
</style>
