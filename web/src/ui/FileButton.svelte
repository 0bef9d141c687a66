<!-- Opens a file. The browser's own button is hidden, since its words are in the browser's language. -->
<script lang="ts">
  const { label, onchoose }: { label: string; onchoose: (file: File) => void } = $props();

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // So that the same file can be chosen again.
    input.value = "";
    if (file) onchoose(file);
  }
</script>

<label>
  <input class="unseen" type="file" onchange={(event) => choose(event.currentTarget)}>
  <span class="button">{label}</span>
</label>

<style>
  label {
    position: relative;
    display: grid;
  }
  input:focus-visible + span {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
</style>
