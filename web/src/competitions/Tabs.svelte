<!-- Buttons that each show one part of a page. -->
<script lang="ts" generics="Tab extends string">
  let { labels, tab = $bindable() }: { labels: Record<Tab, string>; tab: Tab } = $props();
  const options = $derived(Object.keys(labels) as Tab[]);
</script>

<div class="tabs">
  {#each options as option (option)}
    <button type="button" aria-current={option === tab} onclick={() => (tab = option)}>
      {labels[option]}
    </button>
  {/each}
</div>
