<script lang="ts">
  import { grain, triangles } from "./carving";
  import { type Geometry, HAND } from "./geometry";

  const { board }: { board: Geometry } = $props();
  const id = $props.id();
  const bowls = $derived(Array.from({ length: HAND }, (_, place) => board.bowl(place)));
  const border = $derived(triangles(board));
  const fine = $derived(board.pitch / 60);
</script>

{#snippet hollows(drop: number, grow: number, fill: string)}
  {#each bowls as { x, y, rx, ry }, place (place)}
    <rect
      x={x - rx - grow}
      y={y - ry - grow + drop}
      width={2 * (rx + grow)}
      height={2 * (ry + grow)}
      rx={Math.min(rx, 1.25 * ry) + grow}
      ry={Math.min(ry, 1.25 * rx) + grow}
      {fill}
    />
  {/each}
{/snippet}

<svg width={board.width} height={board.height} aria-hidden="true">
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
      d={grain(board, 1, 16)}
      stroke="#3a1a06"
      stroke-opacity="0.07"
      stroke-width={7 * fine}
      stroke-linecap="round"
    />
    <path d={grain(board, 2, 70)} stroke="#2e1403" stroke-opacity="0.17" stroke-width={0.55 * fine} />
    <path d={grain(board, 3, 34)} stroke="#ffd7a1" stroke-opacity="0.1" stroke-width={0.8 * fine} />
    <rect width="100%" height="100%" fill="url(#{id}-polish)" />
    <path d={border} fill="#f0bd84" fill-opacity="0.5" transform="translate({0.4 * fine} {0.9 * fine})" />
    <path d={border} fill="#3b1c09" fill-opacity="0.88" />
  </g>
  {@render hollows(0, 1.9 * fine, `url(#${id}-lip)`)}
  {@render hollows(0, 0, `url(#${id}-bowl)`)}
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
