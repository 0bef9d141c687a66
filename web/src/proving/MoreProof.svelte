<!-- Beside values that are not proved: what the device lacks, and what it could download. -->
<script lang="ts">
  import { t } from "../text/later";
  import LargeTables from "./LargeTables.svelte";
  import { proofSources } from "./sources";

  const { rules, onready }: { rules: string; onready: () => void } = $props();
  const { tables } = proofSources;
</script>

{#if tables.lacksSmall(rules)}
  <p class="faint">{t.proving.lacksSmall}</p>
{:else if tables.canHaveLarge(rules)}
  <LargeTables {onready} />
{/if}
