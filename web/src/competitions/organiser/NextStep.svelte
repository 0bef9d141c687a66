<!-- Where the competition stands, and the button that starts the next round. -->
<script lang="ts">
  import { Refused } from "../../core/server";
  import type { EntrantView } from "../../generated/server";
  import { t } from "../../text/later";
  import { Submission } from "../../ui/submission.svelte";
  import { entrantsOf, latestRound, playersOf, progressText, unfinishedIn, winnersText } from "../view";
  import type { OrganiserProps } from "./props";

  const { competition, organiser, isLost }: OrganiserProps & { isLost: boolean } = $props();
  const { id, rounds, terms, over, players } = $derived(competition);
  const submission = new Submission();
  const unfinished = $derived(unfinishedIn(latestRound(competition)).length);
  const canBegin = $derived(!over && unfinished === 0 && players.length >= 2);
  const isLastRound = $derived(rounds.length >= competition.planned_rounds);
  let hasNoPairing = $state(false);

  const status = $derived.by(() => {
    if (over) return winnersText(competition);
    if (unfinished > 0) return t.organiser.matchesLeft(unfinished);
    return rounds.length > 0 ? t.organiser.allResultsIn : t.organiser.joinCodeIs(competition.code);
  });

  /** Their opponents would wait in vain. A knockout has no place for someone who was absent. */
  const absentees = $derived.by(() => {
    const entrants = entrantsOf(competition);
    const absent = latestRound(competition).flatMap((pairing) =>
      playersOf(pairing, entrants).filter((_, place) => pairing.absent[place]),
    );
    return terms.format === "knockout" ? [] : absent.filter((entrant) => !entrant.withdrawn);
  });
  const phoneless = $derived(
    terms.boards === "online"
      ? players.filter(({ seated, wooden, withdrawn }) => !seated && !wooden && !withdrawn)
      : [],
  );

  const adviceOnDraw = $derived.by(() => {
    const count = players.filter(({ withdrawn }) => !withdrawn).length;
    const byes = 2 ** competition.planned_rounds - count;
    const mostRounds = count - 1 + (count % 2);
    if (terms.format === "knockout" && byes > 0) return t.organiser.seedsGetByes(byes);
    return competition.planned_rounds > mostRounds ? t.organiser.tooManyRounds(count, mostRounds) : "";
  });

  async function beginRound(): Promise<void> {
    try {
      await organiser.beginRound(rounds.length + 1);
      hasNoPairing = false;
    } catch (error) {
      hasNoPairing = error instanceof Refused && error.reason.id === "competition.no_pairing";
      throw error;
    }
  }

  function changeAll(entrants: EntrantView[], change: { withdrawn: true } | { wooden: true }): void {
    submission.run(async () => {
      for (const { player } of entrants) await organiser.changePlayer(player, change);
    });
  }
</script>

<section class="card stack">
  <div class="row">
    <p role="status"><b>{progressText(competition)}</b><br>{isLost ? t.competitions.lost : status}</p>
    <a class="button" href="#/e/{id}/hall" target="_blank" rel="noopener">{t.organiser.projector}</a>
    {#if over}
      <a class="button primary" href="#/e/{id}/print/standings">{t.organiser.printStandings}</a>
    {:else if !isLastRound}
      <button
        type="button"
        class={{ primary: canBegin }}
        aria-disabled={!canBegin}
        data-single-tap
        onclick={() => canBegin && submission.run(beginRound)}
      >
        {t.organiser.beginRound(rounds.length + 1)}
      </button>
    {/if}
  </div>
  {#if submission.problem}
    <p class="problem" role="alert">{submission.problem}</p>
  {/if}
  {#if canBegin && rounds.length === 0 && adviceOnDraw}
    <p>{adviceOnDraw}</p>
  {/if}
  {#if canBegin && hasNoPairing}
    <button type="button" onclick={() => submission.run(() => organiser.change({ ended: true }))}>
      {t.organiser.end}
    </button>
  {/if}
  {#if canBegin && absentees.length > 0}
    <div class="row">
      <p>{t.organiser.wereAbsent(absentees.map(({ label }) => label))}</p>
      <button type="button" onclick={() => changeAll(absentees, { withdrawn: true })}>
        {t.organiser.withdrawThem}
      </button>
    </div>
  {/if}
  {#if canBegin && phoneless.length > 0}
    <div class="row">
      <p>{t.organiser.haveNoPhone(phoneless.length)}</p>
      <a class="button" href="#/e/{id}/print/codes">{t.organiser.printCodes}</a>
      <button type="button" onclick={() => changeAll(phoneless, { wooden: true })}>
        {t.organiser.giveWoodenBoards}
      </button>
    </div>
  {/if}
</section>

<style>
  .row p {
    flex: 1 1 12rem;
  }
  [aria-disabled="true"] {
    opacity: 0.5;
    cursor: default;
  }
</style>
