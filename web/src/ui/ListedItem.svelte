<!-- One game, study or deleted thing in a list, with what can be done with it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    status?: string;
    details?: string;
    children: Snippet;
  }

  const { title, status, details, children }: Props = $props();
  const id = $props.id();
</script>

<li class="card">
  <p>
    <b {id}><bdi>{title}</bdi></b>
    {status}<br><span class="faint">{details}</span>
  </p>
  <fieldset class="row" aria-labelledby={id}>{@render children()}</fieldset>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
  }
  p {
    flex: 1 1 13rem;
  }
</style>
