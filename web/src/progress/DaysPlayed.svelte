<!-- The days on which the player played, on a calendar of the last weeks. A gap is nothing to be sorry for. -->
<script lang="ts">
  import { browser } from "../browser";
  import type { SavedGame } from "../play/saved";
  import { dayOf, daysAfter, storedDays } from "../state/days";
  import { live } from "../state/live";
  import { t } from "../text/later";

  const DAYS_IN_WEEK = 7;
  const EARLIER_WEEKS = 3;

  const { games }: { games: SavedGame[] } = $props();
  /** The games stand in for the days of the first release, which kept none. */
  const days = $derived.by(() => {
    const noted = Object.keys(live(() => storedDays(browser.persistence).read()) ?? {});
    return new Set([...noted, ...games.map((saved) => dayOf(new Date(saved.started)))]);
  });

  /** From a Monday up to today. */
  function latestDates(): Date[] {
    const today = new Date();
    const daysSinceMonday = (today.getDay() + DAYS_IN_WEEK - 1) % DAYS_IN_WEEK;
    const dates: Date[] = [];
    for (let daysAgo = EARLIER_WEEKS * DAYS_IN_WEEK + daysSinceMonday; daysAgo >= 0; daysAgo--) {
      dates.push(daysAfter(today, -daysAgo));
    }
    return dates;
  }

  const dates = latestDates();
</script>

<h2>{t.progress.days}</h2>
<p>{t.progress.daysPlayed(days.size)}</p>
<div class="calendar">
  {#each dates.slice(0, DAYS_IN_WEEK) as date (date)}
    <span class="faint" aria-hidden="true">{t.progress.weekday(date)}</span>
  {/each}
  {#each dates as date (date)}
    {#if days.has(dayOf(date))}
      <b role="img" aria-label={t.progress.playedOn(date)}>{date.getDate()}</b>
    {:else}
      <span class="faint" aria-hidden="true">{date.getDate()}</span>
    {/if}
  {/each}
</div>

<style>
  .calendar {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 2.6rem));
    gap: 0.2rem;
    line-height: 2rem;
    text-align: center;
    white-space: nowrap;
  }
  b {
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
    forced-color-adjust: none;
  }
</style>
