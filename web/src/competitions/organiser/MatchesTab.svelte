<!-- A round's matches, each with the way to its result. -->
<script lang="ts">
  import type { PairingView } from "../../generated/server";
  import { t } from "../../text/later";
  import Check from "../../ui/Check.svelte";
  import Pairings from "../Pairings.svelte";
  import RoundChoice from "../RoundChoice.svelte";
  import { entrantsOf, isFoundBy, playersOf, resultText } from "../view";
  import type { OrganiserProps } from "./props";
  import ResultDialog from "./ResultDialog.svelte";

  const { competition, organiser }: OrganiserProps = $props();
  const entrants = $derived(entrantsOf(competition));
  const roundCount = $derived(competition.rounds.length);
  let round = $derived(roundCount);
  const matches = $derived(competition.rounds[round - 1] ?? []);
  let search = $state("");
  let showsOnlyUnfinished = $state(false);

  /** By its round and its players, since another device may begin or redraw a round while it is open. */
  let opened = $state<{ round: number; players: string } | null>(null);
  const openedMatches = $derived(competition.rounds[(opened?.round ?? 0) - 1] ?? []);
  const openedIndex = $derived(openedMatches.findIndex(({ players }) => players.join() === opened?.players));
  const openedMatch = $derived(openedMatches[openedIndex]);

  function isShown(pairing: PairingView): boolean {
    if (showsOnlyUnfinished && pairing.points) return false;
    if (/^\s*\d+\s*$/.test(search)) return pairing.board === Number(search);
    return playersOf(pairing, entrants).some((entrant) => isFoundBy(search, entrant));
  }

  function stateOf({ boards, playing }: PairingView): string {
    if (boards === "wooden") return t.organiser.enterResult;
    return playing ? t.organiser.playing : t.organiser.waiting;
  }

  function open(pairing: PairingView | undefined): void {
    if (pairing?.board) opened = { round, players: pairing.players.join() };
  }

  /** A pile of score sheets goes in by the keyboard alone: the board's number, Enter, the scores, Enter. */
  function openOnlyMatchFound(event: SubmitEvent): void {
    event.preventDefault();
    const found = matches.filter(isShown);
    if (found.length !== 1) return;
    open(found[0]);
    search = "";
  }
</script>

{#if roundCount === 0}
  <p>{t.competitions.notBegun}</p>
{:else}
  <form class="row" onsubmit={openOnlyMatchFound}>
    <RoundChoice {competition} bind:round />
    <input
      type="search"
      aria-label={t.organiser.findMatch}
      placeholder={t.organiser.findMatch}
      bind:value={search}
    >
    <Check label={t.organiser.onlyUnfinished} bind:checked={showsOnlyUnfinished} />
  </form>
  <Pairings matches={matches.filter(isShown)} {entrants}>
    {#snippet action(pairing)}
      {const result = $derived(resultText(pairing) || stateOf(pairing))}
      <button
        type="button"
        class={{ primary: !pairing.points && pairing.boards === "wooden" }}
        aria-label={t.organiser.resultOfBoard(pairing.board ?? 0, result)}
        onclick={() => open(pairing)}
      >
        {result}
      </button>
    {/snippet}
  </Pairings>
  <div class="row">
    <a class="button" href="#/e/{competition.id}/print/pairings">{t.organiser.printPairings}</a>
    <a class="button" href="#/e/{competition.id}/print/sheets">{t.organiser.printSheets}</a>
  </div>
{/if}

{#if opened && openedMatch}
  <ResultDialog
    {competition}
    {organiser}
    round={opened.round}
    index={openedIndex}
    pairing={openedMatch}
    onclose={() => (opened = null)}
  />
{/if}

<style>
  input {
    flex: 1 1 8rem;
  }
  button {
    width: 100%;
    min-height: 2.4rem;
    padding: 0 0.5rem;
  }
</style>
