<!-- A link as a QR code. It fills its parent's width. -->
<script lang="ts">
  import { encode } from "uqr";
  import { t } from "../text/later";

  const { url }: { url: string } = $props();
  const { size, data } = $derived(encode(url, { border: 4, ecc: "M" }));
  const darkSquares = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={t.online.code} shape-rendering="crispEdges">
  <path d={darkSquares} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 0.5rem;
    background: #fff;
    forced-color-adjust: none;
  }
</style>
