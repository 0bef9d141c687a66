<!-- A name, where it may be cut short. The number that tells namesakes apart, as in "Adé (12)", never is. -->
<script lang="ts">
  const { name }: { name: string } = $props();
  const numberStart = $derived(name.search(/ \(\d+\)$/));
</script>

{#if numberStart < 0}
  {name}
{:else}
  <span class="numbered"
    ><span class="words">{name.slice(0, numberStart)}</span
    ><span class="number">{name.slice(numberStart)}</span></span
  >
{/if}

<style>
  .numbered {
    display: inline-flex;
    max-width: 100%;
  }
  .words {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .number {
    white-space: pre;
  }
</style>
