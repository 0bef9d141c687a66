<!-- The layout of a page of text: a fixed title, over a column that scrolls. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { tabTitle } from "../state/waiting.svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{tabTitle(title)}</title></svelte:head>

<div class="page">
  <h1 tabindex="-1" data-takes-focus>{title}</h1>
  <div class="scroll">
    <div class="stack">{@render children()}</div>
  </div>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  h1,
  .stack {
    width: min(44rem, 100%);
    margin: 0 auto;
  }
  h1 {
    padding: 0.55rem 1rem;
    font-size: 1.6rem;
    outline: none;
  }
  .scroll {
    position: relative;
    overflow-y: auto;
  }
  .stack {
    padding: 0.3rem 1rem 2rem;
  }
</style>
