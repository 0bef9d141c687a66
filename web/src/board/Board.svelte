<!-- Draws a scene as large as its parent allows. It is told which holes can be played. -->
<script lang="ts">
  import type { Side } from "../core/wire";
  import { t } from "../text";
  import { type Players, SIDE_PLAYERS } from "../text/player";
  import { Geometry } from "./geometry";
  import Hand from "./Hand.svelte";
  import HoleButtons from "./HoleButtons.svelte";
  import Labels from "./Labels.svelte";
  import type { Marks } from "./marks";
  import Rings from "./Rings.svelte";
  import Seeds from "./Seeds.svelte";
  import type { Scene } from "./scene.svelte";
  import Wood from "./Wood.svelte";

  interface Props {
    scene: Scene;
    near?: Side;
    players?: Players;
    /** The holes that a person may play once the board is at rest. */
    legalHoles?: number[];
    marks?: Marks;
    showsLetters?: boolean;
    /** The marks to show instead while a legal hole is pointed at. */
    preview?: (hole: number) => Marks;
    /** Called for illegal holes too. Without it, the board is only a picture. */
    onpress?: (hole: number) => void;
    /** A picture usually has no numbers on it. */
    showsCounts?: boolean;
  }

  /** The share of the height that the top face takes. The block's edge shows below it. */
  const FACE_HEIGHT = 0.975;
  /** Under this pitch, in pixels, numerals need a larger share of it to be read. */
  const SMALL_PITCH = 60;

  const {
    scene,
    near = "south",
    players = SIDE_PLAYERS,
    legalHoles = [],
    marks = {},
    showsLetters = true,
    preview,
    onpress,
    showsCounts = false,
  }: Props = $props();

  let room: DOMRectReadOnly | undefined = $state();
  let pointedHole: number | null = $state(null);

  const hasLabels = $derived(showsCounts || onpress !== undefined);
  const geometry = $derived(
    new Geometry({ width: room?.width ?? 0, height: (room?.height ?? 0) * FACE_HEIGHT, near, hasLabels }),
  );
  const numeralInPitches = $derived.by(() => {
    if (geometry.isUpright) return 0.33;
    return geometry.pitch < SMALL_PITCH ? 0.31 : 0.26;
  });

  // Derived, so that what follows is worked out when a move starts and ends, and not at every frame.
  const isAnimating = $derived(scene.isAnimating);
  const playableHoles = $derived(isAnimating ? [] : legalHoles);
  const hasPointer = $derived(Object.values(marks).some((mark) => mark.kind === "pointer"));
  const shownMarks: Marks = $derived.by(() => {
    if (isAnimating) return {};
    if (preview && pointedHole !== null && playableHoles.includes(pointedHole)) return preview(pointedHole);
    return marks;
  });

  function press(hole: number): void {
    // A finger cannot hover, so its first tap previews and its second plays.
    if (preview && playableHoles.includes(hole) && pointedHole !== hole) {
      pointedHole = hole;
      return;
    }
    pointedHole = null;
    onpress?.(hole);
  }
</script>

<div class="room" bind:contentRect={room}>
  {#if room?.width}
    <fieldset
      class="board"
      aria-label={t.board.name}
      aria-busy={isAnimating}
      style:width="{geometry.width}px"
      style:height="{geometry.height}px"
      style:--pitch="{geometry.pitch}px"
      style:--seed="{geometry.seedSize}px"
      style:--numeral={numeralInPitches}
    >
      <Wood {geometry} />
      <Rings {geometry} {scene} marks={shownMarks} playableHoles={hasPointer ? [] : playableHoles} />
      <!-- Each seed keeps the geometry that it was drawn with, so at a new size or side all are drawn afresh. -->
      {#key `${geometry.width} ${geometry.height} ${near}`}
        <Seeds {geometry} {scene} />
      {/key}
      <Labels {geometry} {scene} marks={shownMarks} showsCounts={hasLabels} {showsLetters} />
      <Hand {geometry} {scene} {near} showsCount={hasLabels} />
      {#if onpress}
        <HoleButtons
          {geometry}
          {scene}
          {near}
          {players}
          {playableHoles}
          marks={shownMarks}
          onpress={press}
          onpoint={(hole) => (pointedHole = hole)}
        />
      {/if}
    </fieldset>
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
    text-align: start;
    isolation: isolate;
    contain: layout size;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
</style>
