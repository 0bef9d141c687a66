<!-- Both players, the near one first: their stores, whose turn it is, and their wins in a series. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { STORE } from "../board/places";
  import { other } from "../core/game";
  import type { BySide, Side } from "../core/wire";
  import { t } from "../text";
  import type { Players } from "../text/player";
  import PlayerName from "../ui/PlayerName.svelte";
  import type { GameDisplay } from "./display.svelte";

  interface Props {
    display: GameDisplay;
    near: Side;
    players: Players;
    /** Each player's, in the series so far. */
    wins?: BySide<number>;
    /** Shown under a player's name. */
    detail?: Snippet<[Side]>;
  }

  const { display, near, players, wins, detail }: Props = $props();
  const showsWins = $derived(wins !== undefined && wins.south + wins.north > 0);
  const activeSide = $derived.by(() => {
    const { scene, view } = display;
    if (scene.frame) return scene.frame.mover;
    return view.outcome ? null : view.turn;
  });
</script>

<div class={["scores", { detailed: detail }]}>
  {#each [near, other(near)] as side (side)}
    <p class={[side, { turn: side === activeSide }]} data-side={side}>
      <span class="who">
        <bdi><PlayerName name={t.player(players[side])} /></bdi>
        <small class={{ "with-wins": showsWins }}>
          {@render detail?.(side)}
          {#if wins && showsWins}
            <span>{t.play.wins(wins[side])}</span>
          {/if}
        </small>
      </span>
      <b>{display.scene.seedsIn(STORE[side])}</b>
    </p>
  {/each}
</div>

<style>
  .scores {
    display: grid;
    /* A long name gives way before a short one does. */
    grid-template-columns: repeat(2, minmax(0, auto));
    gap: 0.4em;
    justify-content: center;
    font-size: min(1rem, 5.4vmin);
  }
  /* Each has its own half, so that no name can squeeze the other player's clock. */
  .detailed {
    grid-template-columns: repeat(2, minmax(0, 13em));
    margin-inline: 0.7rem;
  }
  p {
    display: flex;
    gap: 0.45em;
    align-items: center;
    justify-content: flex-end;
    min-width: 0;
    min-height: 2.45em;
    padding: 0 0.2em 0 0.9em;
    border: 2px solid transparent;
    border-radius: 1.3em;
    text-align: end;
  }
  p:last-child {
    flex-direction: row-reverse;
    padding: 0 0.9em 0 0.2em;
    text-align: start;
  }
  .detailed p {
    gap: 0.3em;
    padding-inline: 0.5em 0.2em;
  }
  .detailed p:last-child {
    padding-inline: 0.2em 0.5em;
  }
  .turn {
    border-color: var(--accent);
    background: var(--card);
  }
  .who {
    display: grid;
    min-width: 0;
    line-height: 1.15;
  }
  bdi,
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  bdi {
    font-weight: 700;
    line-height: 1.3;
  }
  small {
    color: var(--faint);
    font-size: 0.78em;
  }
  /* The wins go on a line of their own, if the clock leaves them no room. */
  small.with-wins {
    white-space: normal;
  }
  small > :global(*) {
    white-space: nowrap;
  }
  b {
    flex: none;
    min-width: 1.85em;
    border-radius: 1em;
    background: var(--south);
    color: var(--on-south);
    font-size: 1.2em;
    line-height: 1.5;
    text-align: center;
    box-shadow: 0 0 0 1px var(--faint);
  }
  .north b {
    background: var(--north);
    color: var(--on-north);
  }
  @media (min-width: 900px) and (min-height: 700px) {
    .scores {
      font-size: max(1.1rem, 2.8vh);
    }
  }
</style>
