<script lang="ts">
  import type { BySide } from "../core/game";
  import type { Judgement } from "../core/wire";
  import { t } from "../text";
  import { forSouth } from "./reviewer.svelte";

  interface Props {
    judgements: (Judgement | undefined)[];
    names: BySide<string>;
    /** How many moves have been played on the board. */
    ply: number;
    onchoose: (ply: number) => void;
  }

  const { judgements, names, ply, onchoose }: Props = $props();
  const values = $derived(
    [judgements[0]?.best, ...judgements.map((it) => it?.played)].map((it) => (it ? forSouth(it) : 0)),
  );
  const reach = $derived(1.15 * values.reduce((most, it) => Math.max(most, Math.abs(it)), 8));
  const x = (at: number): number => 2 + (96 * at) / Math.max(1, judgements.length);
  const y = (value: number): number => 50 - (50 * value) / reach;
  const line = $derived(
    `0,${y(values[0] ?? 0)} ${values.map((it, at) => `${x(at)},${y(it)}`).join(" ")} 100,${y(values.at(-1) ?? 0)}`,
  );
</script>

<div>
  <svg aria-hidden="true">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points="{line} 100,100 0,100" fill="var(--south)" />
      <path d="M0 50h100" stroke="#8c8477" stroke-dasharray="4 4" />
      <path d="M{x(ply)} 0v100" stroke="#e08a00" stroke-width="2.5" />
    </svg>
    {#each judgements as it, at (at)}
      {#if it?.severity}
        <circle
          cx="{x(at + 1)}%"
          cy="{y(forSouth(it.played))}%"
          r={it.severity === "slip" ? 2.5 : 4.5}
          fill={it.severity === "blunder" ? "#d92d20" : "#e08a00"}
          stroke="#fff"
        />
      {/if}
    {/each}
  </svg>
  <input
    type="range"
    min="0"
    max={judgements.length}
    value={ply}
    aria-label={t.review.graph}
    aria-valuetext={t.review.graphAt(ply, names.south, values[ply] ?? 0)}
    oninput={(event) => onchoose(event.currentTarget.valueAsNumber)}
  >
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
    opacity: 0;
    cursor: pointer;
  }
  div:has(:focus-visible) {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
</style>
