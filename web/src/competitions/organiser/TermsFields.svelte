<!-- The fields for a competition's terms. Once it has begun, only those that can still change are shown. -->
<script lang="ts">
  import type { TermsView } from "../../generated/server";
  import ClockChoice from "../../online/ClockChoice.svelte";
  import { DAY, MINUTE } from "../../online/clock";
  import { copyOf } from "../../platform/copy";
  import RulesPicker from "../../play/RulesPicker.svelte";
  import { t } from "../../text/later";
  import Check from "../../ui/Check.svelte";
  import Choice from "../../ui/Choice.svelte";
  import { NIGERIAN_FORMAT } from "./terms";

  const FORMATS = ["swiss", "round-robin", "knockout"] as const;
  const BOARDS = ["online", "wooden"] as const;
  const MATCH_LENGTHS = [1, 2, 3, 4, 5, 7, 9];
  const WAITS = [2 * MINUTE, 5 * MINUTE, 10 * MINUTE, 30 * MINUTE, DAY];

  let { terms = $bindable(), hasBegun }: { terms: TermsView; hasBegun: boolean } = $props();
  let hasUsedPreset = $state(false);

  function usePreset(): void {
    Object.assign(terms, copyOf(NIGERIAN_FORMAT));
    hasUsedPreset = true;
  }
</script>

<label class="field">
  <span>{t.organiser.name}</span>
  <input required maxlength="64" autocomplete="off" bind:value={terms.name}>
</label>
{#if !hasBegun}
  <div class="field">
    <button type="button" onclick={usePreset}>{t.organiser.usePreset}</button>
    <p class="faint" role="status">
      {t.paragraph([hasUsedPreset ? t.organiser.presetUsed : "", t.organiser.aboutPreset])}
    </p>
  </div>
  <div class="field">
    <Choice
      legend={t.organiser.format}
      options={FORMATS}
      label={(format) => t.competitions.formats[format]}
      value={terms.format}
      onchange={(format) => (terms.format = format)}
    />
    <p class="faint">{t.organiser.aboutFormats[terms.format]}</p>
  </div>
{/if}
{#if terms.format === "swiss"}
  <label class="field">
    <span>{t.organiser.rounds}</span>
    <input type="number" min="1" max="40" placeholder={t.organiser.enoughRounds} bind:value={terms.rounds}>
  </label>
{/if}
{#if !hasBegun}
  <Choice
    legend={t.organiser.games}
    options={MATCH_LENGTHS}
    label={String}
    value={terms.games}
    onchange={(games) => (terms.games = games)}
  />
  {#if terms.format === "knockout"}
    <Choice
      legend={t.organiser.lateGames}
      options={[null, ...MATCH_LENGTHS.slice(1)]}
      label={(games) => (games === null ? t.organiser.sameGames : String(games))}
      value={terms.late_games}
      onchange={(games) => (terms.late_games = games)}
    />
    <Check label={t.organiser.thirdPlace} bind:checked={terms.third_place} />
  {/if}
  <Choice
    legend={t.organiser.boards}
    options={BOARDS}
    label={(boards) => t.organiser.boardKinds[boards]}
    value={terms.boards}
    onchange={(boards) => (terms.boards = boards)}
  />
  <ClockChoice bind:clock={terms.clock} />
{/if}
{#if terms.boards === "online"}
  <Choice
    legend={t.organiser.wait}
    options={WAITS}
    label={t.organiser.shortDuration}
    value={terms.wait}
    onchange={(wait) => (terms.wait = wait)}
  />
{/if}
{#if !hasBegun}
  <RulesPicker bind:rules={terms.rules} />
{/if}
