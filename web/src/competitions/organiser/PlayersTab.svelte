<!-- The roster: how players join, adding them, the seeding, and the way to each one's details. -->
<script lang="ts">
  import type { EntrantView } from "../../generated/server";
  import { t } from "../../text/later";
  import Check from "../../ui/Check.svelte";
  import { Submission } from "../../ui/submission.svelte";
  import JoinPoster from "../JoinPoster.svelte";
  import { isFoundBy } from "../view";
  import AddPlayerDialog from "./AddPlayerDialog.svelte";
  import Confirm from "./Confirm.svelte";
  import PlayerDialog from "./PlayerDialog.svelte";
  import type { OrganiserProps } from "./props";
  import RosterDialog from "./RosterDialog.svelte";

  const { competition, organiser }: OrganiserProps = $props();
  const { players, terms } = $derived(competition);
  const hasBegun = $derived(competition.rounds.length > 0);
  const takesEntries = $derived(!competition.over && (!hasBegun || terms.format === "swiss"));
  const submission = new Submission();
  let search = $state("");
  let dialog: "roster" | "add" | "shuffle" | null = $state(null);
  let openedPlayer: number | null = $state(null);
  const opened = $derived(players.find(({ player }) => player === openedPlayer));

  function stateOf({ withdrawn, wooden, seated }: EntrantView): string {
    if (withdrawn) return t.competitions.withdrawn;
    if (terms.boards === "wooden") return "";
    if (wooden) return t.organiser.states.wooden;
    return seated ? t.organiser.states.seated : t.organiser.states.unseated;
  }

  function shuffle(): Promise<unknown> {
    const drawn = players.map(({ player }) => ({ player, lot: Math.random() }));
    drawn.sort((first, second) => first.lot - second.lot);
    return organiser.change({ order: drawn.map(({ player }) => player) });
  }

  function closeDialog(): void {
    dialog = null;
  }
</script>

{#if takesEntries}
  <div class="tiles">
    <button type="button" onclick={() => (dialog = "roster")}>{t.roster.title}</button>
    <button type="button" onclick={() => (dialog = "add")}>{t.organiser.addPlayer}</button>
  </div>
  <Check
    label={t.organiser.letPlayersEnter}
    bind:checked={() => competition.open, (open) => submission.run(() => organiser.change({ open }))}
  />
  {#if submission.problem}
    <p class="problem" role="alert">{submission.problem}</p>
  {/if}
  {#if competition.open}
    <details open={!hasBegun && terms.boards === "online"}>
      <summary>{t.organiser.howToJoin}</summary>
      <div class="stack"><JoinPoster {competition} /></div>
    </details>
  {/if}
{/if}

{#if players.length > 0}
  <div class="row">
    <input
      type="search"
      aria-label={t.organiser.findPlayer}
      placeholder={t.organiser.findPlayer}
      bind:value={search}
    >
    {#if !hasBegun}
      <button type="button" onclick={() => (dialog = "shuffle")}>{t.organiser.shuffle}</button>
    {/if}
  </div>
  <table class="figures">
    <thead>
      <tr>
        <th scope="col">{t.organiser.seed}</th>
        <th scope="col" class="name">{t.competitions.columns.player}</th>
        <th scope="col"><span class="unseen">{t.organiser.edit}</span></th>
      </tr>
    </thead>
    <tbody>
      {#each players as entrant, index (entrant.player)}
        {#if isFoundBy(search, entrant)}
          <tr>
            <td>{index + 1}</td>
            <td class="name">
              <bdi>{entrant.label}</bdi>
              <small><bdi>{t.ruleSet.details([entrant.team ?? "", stateOf(entrant)])}</bdi></small>
            </td>
            <td>
              <button
                type="button"
                aria-label={t.organiser.editPlayer(entrant.label)}
                onclick={() => (openedPlayer = entrant.player)}
              >
                {t.organiser.edit}
              </button>
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
{/if}

{#if dialog === "roster"}
  <RosterDialog {competition} {organiser} onclose={closeDialog} />
{:else if dialog === "add"}
  <AddPlayerDialog {competition} {organiser} onclose={closeDialog} />
{:else if dialog === "shuffle"}
  <Confirm
    action={t.organiser.shuffle}
    consequence={t.organiser.aboutShuffle}
    run={shuffle}
    onclose={closeDialog}
  />
{:else if opened}
  <PlayerDialog {competition} {organiser} entrant={opened} onclose={() => (openedPlayer = null)} />
{/if}

<style>
  input {
    flex: 1 1 8rem;
  }
  td.name {
    width: 100%;
  }
  td button {
    min-height: 2.4rem;
  }
</style>
