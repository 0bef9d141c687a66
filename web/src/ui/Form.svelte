<!-- Fields that Enter submits. The page handles that itself, and the browser sends nothing. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { onsubmit, children }: { onsubmit: () => void; children: Snippet } = $props();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit();
  }
</script>

<form class="stack" onsubmit={submit}>{@render children()}</form>
