<!-- Printing and exports, the terms, another device, and the changes that undo or end things. -->
<script lang="ts">
  import { browser } from "../../browser";
  import QrLink from "../../online/QrLink.svelte";
  import { redirect } from "../../state/route.svelte";
  import { t } from "../../text/later";
  import Dialog from "../../ui/Dialog.svelte";
  import { Submission } from "../../ui/submission.svelte";
  import { pathOf } from "../api";
  import { Entries } from "../entries";
  import { termsText } from "../terms-text";
  import { latestRound } from "../view";
  import Confirm from "./Confirm.svelte";
  import type { OrganiserProps } from "./props";
  import TermsDialog from "./TermsDialog.svelte";

  const { competition, organiser, token }: OrganiserProps & { token: string } = $props();
  const { id, rounds } = $derived(competition);
  const hasOnlineGames = $derived(rounds.flat().some(({ games }) => games.length > 0));
  const submission = new Submission();
  let dialog: "terms" | "device" | "end" | "delete" | null = $state(null);
  /** Fixed as the question is asked, so that another device cannot change what the answer means. */
  let roundToTakeBack = $state(0);
  const resultsLost = $derived(
    latestRound(competition).filter(({ scores, absent }) => scores.length > 0 || absent.includes(true))
      .length,
  );

  async function deleteCompetition(): Promise<void> {
    const entry = new Entries(browser.persistence).in(id);
    await organiser.delete();
    entry.remove();
    redirect("#/events");
  }

  function closeDialog(): void {
    dialog = null;
  }
</script>

<h2>{t.printing.print}</h2>
<div class="tiles">
  {#each Object.entries(t.printing.titles) as [what, title] (what)}
    <a class="button" href="#/e/{id}/print/{what}">{title}</a>
  {/each}
</div>

<h2>{t.organiser.exports}</h2>
<div class="tiles">
  <a class="button" href="{pathOf(id)}/standings.csv" download>{t.organiser.exportCsv}</a>
  {#if hasOnlineGames}
    <a class="button" href="{pathOf(id)}/games.ogn" download>{t.organiser.exportOgn}</a>
  {/if}
</div>

<h2>{t.organiser.thisCompetition}</h2>
<p>{termsText(competition.terms)}</p>
<div class="tiles">
  <button type="button" onclick={() => (dialog = "terms")}>{t.organiser.changeTerms}</button>
  <button type="button" onclick={() => (dialog = "device")}>{t.online.moveSeat}</button>
  <a class="button" href="#/e/{id}">{t.organiser.playersPage}</a>
  {#if rounds.length > 0}
    <button type="button" onclick={() => (roundToTakeBack = rounds.length)}>
      {t.organiser.takeBack(rounds.length)}
    </button>
  {/if}
  {#if competition.ended}
    <button type="button" onclick={() => submission.run(() => organiser.change({ ended: false }))}>
      {t.organiser.resume}
    </button>
  {:else if rounds.length > 0 && !competition.over}
    <button type="button" onclick={() => (dialog = "end")}>{t.organiser.end}</button>
  {/if}
  <button type="button" onclick={() => (dialog = "delete")}>{t.organiser.delete}</button>
</div>
<p class="problem" role="alert">{submission.problem}</p>

{#if dialog === "terms"}
  <TermsDialog {competition} {organiser} onclose={closeDialog} />
{:else if dialog === "device"}
  <Dialog title={t.online.moveSeat} onclose={closeDialog}>
    <p>{t.organiser.roleWarning}</p>
    <QrLink hash="#/e/{id}/role/{token}" label={t.online.seatLink} />
  </Dialog>
{:else if dialog === "end"}
  <Confirm
    action={t.organiser.end}
    consequence={t.organiser.aboutEnding}
    run={() => organiser.change({ ended: true })}
    onclose={closeDialog}
  />
{:else if dialog === "delete"}
  <Confirm
    action={t.organiser.delete}
    consequence={t.organiser.aboutDeleting}
    run={deleteCompetition}
    onclose={closeDialog}
  />
{:else if roundToTakeBack}
  <Confirm
    action={t.organiser.takeBack(roundToTakeBack)}
    consequence={t.organiser.aboutTakingBack(resultsLost)}
    run={() => organiser.takeBackRound(roundToTakeBack)}
    onclose={() => (roundToTakeBack = 0)}
  />
{/if}
