<!-- A checkbox with its label, large enough for a finger. -->
<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label><input type="checkbox" bind:checked> {label}</label>

<style>
  label {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-height: 2rem;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
    margin: 0;
  }
</style>
