<!-- Chooses a time control, or none. -->
<script lang="ts">
  import type { ClockSettings } from "../generated/server";
  import { t } from "../text/later";
  import Choice from "../ui/Choice.svelte";
  import { DAY, MINUTE } from "./clock";

  type Kind = keyof typeof FIRST_CHOICES;

  const FIRST_CHOICES = {
    none: null,
    perMove: { per_move: 30 },
    total: { total: 5 * MINUTE, increment: 3 },
    days: { per_move: DAY },
  };
  const KINDS = Object.keys(FIRST_CHOICES) as Kind[];

  let { clock = $bindable() }: { clock: ClockSettings | null } = $props();
  const kind: Kind = $derived.by(() => {
    if (!clock) return "none";
    if (!clock.per_move) return "total";
    return clock.per_move < DAY ? "perMove" : "days";
  });
</script>

{#snippet amount(legend: string, field: keyof ClockSettings, unit: number, options: number[])}
  <Choice
    {legend}
    {options}
    label={String}
    value={(clock?.[field] ?? 0) / unit}
    onchange={(chosen) => (clock = { ...clock, [field]: chosen * unit })}
  />
{/snippet}

<Choice
  legend={t.online.clock}
  options={KINDS}
  label={(option) => t.online.clocks[option]}
  value={kind}
  onchange={(chosen) => (clock = FIRST_CHOICES[chosen])}
/>
{#if kind === "perMove"}
  {@render amount(t.online.secondsPerMove, "per_move", 1, [10, 20, 30, 60, 120])}
{:else if kind === "days"}
  {@render amount(t.online.daysPerMove, "per_move", DAY, [1, 2, 3, 7, 14])}
{:else if kind === "total"}
  {@render amount(t.online.minutesEach, "total", MINUTE, [1, 3, 5, 10, 20])}
  {@render amount(t.online.increment, "increment", 1, [0, 2, 3, 5, 10])}
{/if}
