<script lang="ts">
  import { type BySide, HOLES } from "../core/game";
  import type { Side } from "../core/wire";
  import { t } from "../text";
  import { Geometry, STORE } from "./geometry";
  import Hand from "./Hand.svelte";
  import Holes from "./Holes.svelte";
  import Labels from "./Labels.svelte";
  import { capturesOf, type Marks, previewOf } from "./marks";
  import { placeOf } from "./piles";
  import Seeds from "./Seeds.svelte";
  import type { Scene } from "./scene.svelte";
  import Wood from "./Wood.svelte";

  interface Props {
    scene: Scene;
    near?: Side;
    names?: BySide<string>;
    /** Whether a person may move now. */
    active?: boolean;
    previews?: boolean;
    marks?: Marks;
    /** Without it, the board is only a picture. */
    onhole?: (hole: number) => void;
  }

  const {
    scene,
    near = "south",
    names = t.sides,
    active = false,
    previews = false,
    marks = {},
    onhole,
  }: Props = $props();

  let size: DOMRectReadOnly | undefined = $state();
  let pointed: number | null = $state(null);
  /** The block's edge shows below it. */
  const THICKNESS = 0.975;

  const board = $derived(
    new Geometry(size?.width ?? 0, (size?.height ?? 0) * THICKNESS, near, Boolean(onhole)),
  );
  const canPlay = (hole: number): boolean => active && !scene.busy && scene.view.refusals[hole] === null;
  const shownMarks: Marks = $derived.by(() => {
    if (scene.busy) return {};
    if (previews && pointed !== null && canPlay(pointed)) return previewOf(scene.game, pointed);
    // Beside values, a count of what was taken would be misread as one.
    return Object.keys(marks).length ? marks : capturesOf(scene.steps);
  });
  const isPointing = $derived(Object.values(marks).some((mark) => mark.kind === "pointer"));
  const PLACES = [...HOLES, STORE.south, STORE.north];

  function ring(place: number): string | null {
    if (scene.moment) return placeOf(scene.moment.step) === place ? scene.moment.step.kind : null;
    const mark = shownMarks[place];
    if (mark?.ring) return `strong ${mark.kind}`;
    return canPlay(place) && !isPointing ? "playable" : null;
  }

  function press(hole: number): void {
    // A finger cannot hover, so its first tap previews and its second plays.
    const isPreview = previews && canPlay(hole) && pointed !== hole;
    pointed = isPreview ? hole : null;
    if (!isPreview) onhole?.(hole);
  }
</script>

<div class="room" bind:contentRect={size}>
  {#if size?.width}
    <!-- A new size is drawn afresh, so that seeds do not slide to it. -->
    {#key `${board.width} ${board.height}`}
      <fieldset
        class="board"
        aria-label={t.board.name}
        aria-busy={scene.busy}
        style:width="{board.width}px"
        style:height="{board.height}px"
        style:--pitch="{board.pitch}px"
        style:--seed="{board.seed}px"
        style:--numeral={board.upright ? 0.35 : board.pitch < 60 ? 0.31 : 0.26}
      >
        <Wood {board} />
        <!-- Rings and the hand are always there, since making them would stall a slow phone. -->
        {#each PLACES as place (place)}
          {const kind = $derived(ring(place))}
          {const { x, y, rx, ry } = $derived(board.bowl(place))}
          <div
            class={["ring", kind]}
            style:opacity={kind ? 1 : 0}
            style:transform="translate({x - rx}px,{y - ry}px)"
            style:width="{2 * rx}px"
            style:height="{2 * ry}px"
            style:border-radius="{Math.min(rx, 1.25 * ry)}px / {Math.min(ry, 1.25 * rx)}px"
          ></div>
        {/each}
        <Seeds {board} {scene} />
        <Labels {board} {scene} marks={shownMarks} hasCounts={Boolean(onhole)} />
        <Hand {board} {scene} {near} showsCount={Boolean(onhole)} />
        {#if onhole}
          <Holes
            {board}
            {scene}
            {near}
            {names}
            marks={shownMarks}
            {canPlay}
            onpress={press}
            onpoint={(hole) => (pointed = hole)}
          />
        {/if}
      </fieldset>
    {/key}
  {/if}
</div>

<style>
  .room {
    position: relative;
    width: 100%;
    height: 100%;
  }
  .board {
    position: absolute;
    inset: 0 0 2.5%;
    margin: auto;
    border-radius: calc(var(--pitch) * 0.42);
    box-shadow:
      0 calc(var(--pitch) * 0.1) 0 var(--wood-edge),
      0 calc(var(--pitch) * 0.2) calc(var(--pitch) * 0.3) #1a0b0066;
    background: var(--wood-edge);
    isolation: isolate;
    contain: layout size;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .ring {
    position: absolute;
    will-change: opacity;
    outline: max(2px, calc(var(--pitch) * 0.03)) solid var(--ring);
  }
  .playable {
    outline-width: max(2px, calc(var(--pitch) * 0.022));
  }
  .strong,
  .capture,
  .lift,
  .skip,
  .uur {
    outline-width: max(3px, calc(var(--pitch) * 0.06));
    box-shadow: 0 0 calc(var(--pitch) * 0.25) var(--ring);
  }
  .skip,
  .end {
    outline-style: dashed;
  }
  .skip,
  .bad {
    --ring: var(--ring-bad);
  }
  .good,
  .exact,
  .estimate {
    --ring: var(--ring-good);
  }
</style>
