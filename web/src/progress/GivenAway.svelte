<!-- The seeds that the player gave away in each game, oldest first. Each bar leads to that game's review. -->
<script lang="ts">
  import { browser } from "../browser";
  import { reviewLink } from "../play/review-link";
  import type { SavedGame } from "../play/saved";
  import { errorText, t } from "../text/later";
  import { appraise, awaitsAppraisal } from "./appraisal";

  /** As many as a finger can tell apart on a phone. */
  const MOST_BARS = 12;
  const GAMES_IN_AVERAGE = 5;

  /** They are finished, and the oldest is first. */
  const { games }: { games: SavedGame[] } = $props();
  const appraised = $derived(games.filter((saved) => saved.appraisal));
  const waiting = $derived(games.slice(-MOST_BARS).filter(awaitsAppraisal));
  const shown = $derived(appraised.slice(-MOST_BARS));
  const recent = $derived(appraised.slice(-GAMES_IN_AVERAGE));
  const earlier = $derived(appraised.slice(0, -GAMES_IN_AVERAGE));
  const most = $derived(Math.max(1, ...shown.map(givenAway)));
  let isAppraising = $state(false);
  let problem = $state("");

  function givenAway({ appraisal }: SavedGame): number {
    return appraisal?.givenAway ?? 0;
  }

  function average(group: SavedGame[]): number {
    return Math.round(group.reduce((total, saved) => total + givenAway(saved), 0) / group.length);
  }

  async function appraiseWaiting(): Promise<void> {
    if (isAppraising) return;
    isAppraising = true;
    problem = "";
    try {
      for (const saved of waiting) await appraise(saved, browser);
    } catch (error) {
      problem = errorText(error);
    }
    isAppraising = false;
  }
</script>

<h2>{t.progress.givenAway}</h2>
{#if shown.length > 0}
  <p>
    {t.progress.average(average(recent), recent.length)}
    {earlier.length > 0 ? t.progress.before(average(earlier)) : ""}
  </p>
  <ol class="plain" aria-label={t.progress.givenAway}>
    {#each shown as saved (saved.id)}
      <li>
        <a aria-label={t.progress.bar(new Date(saved.started), givenAway(saved))} href={reviewLink(saved)}>
          {givenAway(saved)}
          <span style:height="{(5 * givenAway(saved)) / most}rem"></span>
        </a>
      </li>
    {/each}
  </ol>
  <p class="faint">{t.progress.aboutGivenAway}</p>
{:else}
  <p class="faint">{t.progress.noneAppraised}</p>
{/if}
{#if waiting.length > 0}
  <button type="button" onclick={appraiseWaiting}>
    {isAppraising ? t.progress.appraising : t.progress.appraise(waiting.length)}
  </button>
  <p class="problem" role="alert">{problem}</p>
{/if}

<style>
  ol {
    display: flex;
    border-bottom: 1px solid var(--faint);
  }
  li {
    flex: 0 1 3rem;
    min-width: 0;
  }
  a {
    display: grid;
    align-content: end;
    height: 6.4rem;
    padding: 0 2px;
    color: inherit;
    font-size: min(0.8rem, 3.8vw);
    text-align: center;
    text-decoration: none;
    white-space: nowrap;
  }
  span {
    border-radius: 0.3rem 0.3rem 0 0;
    background: var(--accent);
    forced-color-adjust: none;
  }
</style>
