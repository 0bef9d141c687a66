<!-- Where a join code or a personal code is typed. -->
<script lang="ts">
  let { label, code = $bindable() }: { label: string; code: string } = $props();
</script>

<label class="field">
  <span>{label}</span>
  <input
    required
    pattern=".*\w.*"
    maxlength="12"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    bind:value={code}
  >
</label>

<style>
  input {
    font-size: 1.4rem;
    font-weight: 700;
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }
</style>
