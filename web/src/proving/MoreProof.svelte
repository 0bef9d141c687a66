<!-- Beside values that are not proved: what the device lacks, and what it could download. -->
<script lang="ts">
  import { USUAL_RULES } from "../core/game";
  import { t } from "../text/later";
  import LargeTables from "./LargeTables.svelte";
  import { proofSources } from "./sources";

  const { rules, onready }: { rules: string; onready: () => void } = $props();
  // The seeds at the start make no difference to tables.
  const canHaveLarge = $derived(rules.replace(/,seeds=\d/, "") === USUAL_RULES);
</script>

{#if proofSources.tables.lacksSmall}
  <p class="faint">{t.proving.lacksSmall}</p>
{:else if canHaveLarge}
  <LargeTables {onready} />
{/if}
