<!-- A long form's main button, with what went wrong. It stays in sight while the form scrolls. -->
<script lang="ts">
  import type { Submission } from "./submission.svelte";

  const { label, submission }: { label: string; submission: Submission } = $props();
</script>

<div>
  <p class="problem" role="alert">{submission.problem}</p>
  <button type="submit" class="primary" aria-busy={submission.isBusy}>{label}</button>
</div>

<style>
  div {
    position: sticky;
    bottom: 0;
    display: grid;
    padding: 0.5rem 0;
    background: var(--page);
    /* It covers a dialog's padding too. */
    box-shadow: 0 1rem var(--page);
  }
  [aria-busy="true"] {
    opacity: 0.6;
  }
</style>
