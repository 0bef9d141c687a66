<!-- A game's board. It tells the board which moves are legal, and what they took or would take. -->
<script lang="ts">
  import Board from "../board/Board.svelte";
  import type { Marks } from "../board/marks";
  import { letter, withMoves } from "../core/game";
  import { lastSteps } from "../core/rules";
  import type { Side } from "../core/wire";
  import type { Players } from "../text/player";
  import type { GameDisplay } from "./display.svelte";
  import { captureMarks, previewMarks } from "./move-marks";

  interface Props {
    display: GameDisplay;
    near?: Side;
    players?: Players;
    /** Whether a person may move now. */
    acceptsMoves?: boolean;
    showsPreviews?: boolean;
    showsLetters?: boolean;
    showsCounts?: boolean;
    marks?: Marks;
    /** Without it, the board is only a picture. */
    onpress?: (hole: number) => void;
  }

  const {
    display,
    near,
    players,
    acceptsMoves,
    showsPreviews,
    showsLetters,
    showsCounts,
    marks = {},
    onpress,
  }: Props = $props();

  // Beside a page's own marks, such as values, a count of what was taken would be misread as one of them.
  const shownMarks = $derived(Object.keys(marks).length > 0 ? marks : captureMarks(display.steps));

  function preview(hole: number): Marks {
    return previewMarks(hole, lastSteps(withMoves(display.game, letter(hole))));
  }

  // Leaving the board ends the move that is playing, and its sound.
  $effect(() => {
    const shown = display;
    return () => shown.skip();
  });
</script>

<Board
  scene={display.scene}
  {near}
  {players}
  {showsLetters}
  {showsCounts}
  legalHoles={acceptsMoves ? display.legalHoles : []}
  marks={shownMarks}
  preview={showsPreviews ? preview : undefined}
  {onpress}
/>
