<!-- The value for South through a game, with a dot at each mistake. An invisible slider lies over it. -->
<script lang="ts">
  import { sideOf } from "../core/game";
  import type { Judgement, MoveValue } from "../core/wire";
  import { t } from "../text/later";
  import type { Players } from "../text/player";
  import { areAllMovesProved } from "./proved";

  interface Props {
    judgements: (Judgement | undefined)[];
    players: Players;
    /** How many moves have been played on the board. */
    ply: number;
    onchoose: (ply: number) => void;
  }

  /** In seeds. The scale is never finer, so that an even game looks even. */
  const SMALLEST_RANGE = 8;
  const HEADROOM = 1.15;
  /** At each end, as a percentage of the width. */
  const MARGIN = 2;

  const { judgements, players, ply, onchoose }: Props = $props();

  /** The move whose value stands at the start, and after each move. */
  const moves = $derived([judgements[0]?.best, ...judgements.map((judgement) => judgement?.played)]);
  const values = $derived(moves.map(valueForSouth));
  const valueText = $derived.by(() => {
    const move = moves[ply];
    if (!move) return t.review.graphNotJudged(ply);
    // The start's value is its best move's only if no other move can turn out better.
    const isExact = ply === 0 ? areAllMovesProved(judgements[0]) : move.exact;
    return t.review.graphAt(ply, players.south, valueForSouth(move), isExact);
  });
  const range = $derived(HEADROOM * Math.max(SMALLEST_RANGE, ...values.map(Math.abs)));
  const southsArea = $derived.by(() => {
    const curve = values.map((value, plies) => `${x(plies)},${y(value)}`).join(" ");
    return `0,${y(values[0] ?? 0)} ${curve} 100,${y(values.at(-1) ?? 0)} 100,100 0,100`;
  });

  /** A move that is not judged yet is drawn as level. */
  function valueForSouth(move: MoveValue | undefined): number {
    if (!move) return 0;
    return sideOf(move.hole) === "south" ? move.value : -move.value;
  }

  // Both are percentages, from the top left corner.
  function x(plies: number): number {
    return MARGIN + ((100 - 2 * MARGIN) * plies) / Math.max(1, judgements.length);
  }

  function y(value: number): number {
    return 50 - (50 * value) / range;
  }
</script>

<div>
  <input
    type="range"
    min="0"
    max={judgements.length}
    value={ply}
    aria-label={t.review.graph}
    aria-valuetext={valueText}
    oninput={(event) => onchoose(event.currentTarget.valueAsNumber)}
  >
  <svg aria-hidden="true">
    <!-- The inner picture is stretched to fit. The dots are outside it, so that they stay round. -->
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={southsArea} fill="var(--south)" />
      <path d="M0 50h100" stroke="#8c8477" stroke-dasharray="4 4" />
      <path d="M{x(ply)} 0v100" stroke="#e08a00" stroke-width="2.5" />
    </svg>
    {#each judgements as judgement, judgedPly (judgedPly)}
      {#if judgement?.severity}
        <circle
          cx="{x(judgedPly + 1)}%"
          cy="{y(valueForSouth(judgement.played))}%"
          r={judgement.severity === "slip" ? 2.5 : 4.5}
          fill={judgement.severity === "blunder" ? "#d92d20" : "#e08a00"}
          stroke="#fff"
        />
      {/if}
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    height: 5.5rem;
    border-radius: 0.5rem;
    background: var(--north);
    box-shadow: 0 0 0 1px var(--faint);
    forced-color-adjust: none;
  }
  div > * {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    padding: 0;
    border-radius: inherit;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  input {
    z-index: 1;
    opacity: 0;
    cursor: pointer;
  }
  input:focus-visible + svg {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
</style>
