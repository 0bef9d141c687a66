<!-- The block itself: its grain, its carved border and its bowls. -->
<script lang="ts">
  import { borderPath, grainPath } from "./carving";
  import { cornerRadii, type Geometry } from "./geometry";
  import { BOWLS } from "./places";

  /** The widths of lines below are in pixels at this pitch. */
  const REFERENCE_PITCH = 60;

  const { geometry }: { geometry: Geometry } = $props();
  const id = $props.id();
  const border = $derived(borderPath(geometry));
  const scale = $derived(geometry.pitch / REFERENCE_PITCH);
</script>

{#snippet hollows(outset: number, fill: string)}
  {#each BOWLS as place (place)}
    {const bowl = $derived(geometry.bowl(place))}
    {const corner = $derived(cornerRadii(bowl))}
    <rect
      x={bowl.x - bowl.rx - outset}
      y={bowl.y - bowl.ry - outset}
      width={2 * (bowl.rx + outset)}
      height={2 * (bowl.ry + outset)}
      rx={corner.x + outset}
      ry={corner.y + outset}
      {fill}
    />
  {/each}
{/snippet}

<svg width={geometry.width} height={geometry.height} aria-hidden="true">
  <defs>
    <linearGradient id="{id}-wood" x2="0.6" y2="1">
      <stop offset="0" stop-color="var(--wood-light)" />
      <stop offset="0.5" stop-color="var(--wood)" />
      <stop offset="1" stop-color="var(--wood-dark)" />
    </linearGradient>
    <radialGradient id="{id}-polish" r="0.62">
      <stop offset="0" stop-color="#ffd9a0" stop-opacity="0.2" />
      <stop offset="0.65" stop-color="#ffd9a0" stop-opacity="0.03" />
      <stop offset="1" stop-color="#1d0c02" stop-opacity="0.3" />
    </radialGradient>
    <radialGradient id="{id}-bowl" cx="0.52" cy="0.66" r="0.68" fy="0.82">
      <stop offset="0" stop-color="var(--bowl-floor)" />
      <stop offset="0.55" stop-color="var(--bowl)" />
      <stop offset="1" stop-color="var(--bowl-shade)" />
    </radialGradient>
    <linearGradient id="{id}-lip" x2="0" y2="1">
      <stop offset="0" stop-color="var(--lip-shade)" />
      <stop offset="1" stop-color="var(--lip)" />
    </linearGradient>
  </defs>
  <rect width="100%" height="100%" fill="url(#{id}-wood)" />
  <g class="ornament" fill="none">
    <path
      d={grainPath(geometry, 1, 16)}
      stroke="#3a1a06"
      stroke-opacity="0.07"
      stroke-width={7 * scale}
      stroke-linecap="round"
    />
    <path d={grainPath(geometry, 2, 70)} stroke="#2e1403" stroke-opacity="0.17" stroke-width={0.55 * scale} />
    <path d={grainPath(geometry, 3, 34)} stroke="#ffd7a1" stroke-opacity="0.1" stroke-width={0.8 * scale} />
    <rect width="100%" height="100%" fill="url(#{id}-polish)" />
    <path d={border} fill="#f0bd84" fill-opacity="0.5" transform="translate({0.4 * scale} {0.9 * scale})" />
    <path d={border} fill="#3b1c09" fill-opacity="0.88" />
  </g>
  {@render hollows(1.9 * scale, `url(#${id}-lip)`)}
  {@render hollows(0, `url(#${id}-bowl)`)}
</svg>

<style>
  svg {
    position: absolute;
    border-radius: inherit;
    /* A layer of its own, so that it is painted once. */
    will-change: transform;
  }
  .ornament {
    display: var(--ornament);
  }
</style>
