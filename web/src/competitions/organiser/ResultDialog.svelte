<!-- Enters or corrects one match's result, and moves it between phones and a wooden board. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Boards, PairingView } from "../../generated/server";
  import { t } from "../../text/later";
  import Dialog from "../../ui/Dialog.svelte";
  import Form from "../../ui/Form.svelte";
  import SubmitBar from "../../ui/SubmitBar.svelte";
  import { Submission } from "../../ui/submission.svelte";
  import { entrantsOf, playersOf } from "../view";
  import Confirm from "./Confirm.svelte";
  import type { DialogProps } from "./props";
  import { readSheet, sheetOf, withSeeds } from "./score-sheet";

  interface Props extends DialogProps {
    round: number;
    index: number;
    pairing: PairingView;
  }

  const PLACES = [0, 1] as const;

  const { competition, organiser, round, index, pairing, onclose }: Props = $props();
  const names = $derived(playersOf(pairing, entrantsOf(competition)).map(({ label }) => label));
  const submission = new Submission();
  let sheet = $state(untrack(() => sheetOf(pairing.scores, pairing.length)));
  let absent: [boolean, boolean] = $state(untrack(() => [...pairing.absent]));
  let isLevel = $state(false);
  const questionsAsked = new Set<string>();
  let isStopping = $state(false);
  /** The players may finish a game while this is open, and saving would then discard it unseen. */
  let resultShown = $state(untrack(() => resultOf(pairing)));
  const isOutdated = $derived(resultOf(pairing) !== resultShown);
  const mayGoOn = $derived(round === competition.rounds.length && !competition.ended);

  function resultOf({ scores, absent }: PairingView): string {
    return JSON.stringify([scores, absent]);
  }

  /** The first try shows what has changed, and saves nothing. */
  function requireUpToDate(): void {
    if (!isOutdated) return;
    show(pairing);
    throw new Error(t.organiser.hasChanged);
  }

  /** It is more often a slip than a game that ended by repetition, so it is asked about once. */
  function questionMissingSeeds(scores: [number, number][]): void {
    const total = competition.total_seeds;
    for (const [game, seeds] of scores.entries()) {
      const sum = seeds[0] + seeds[1];
      const isNew = seeds.join() !== pairing.scores[game]?.join();
      const question = t.organiser.seedsMissing(game + 1, sum, total);
      if (sum < total && isNew && !questionsAsked.has(question)) {
        questionsAsked.add(question);
        throw new Error(question);
      }
    }
  }

  /** Enter goes on to the next game if that is empty. In an empty box, or after the last game, it saves. */
  function goToNextGame(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const nextBox = event.currentTarget.closest("tr")?.nextElementSibling?.querySelector("[type=number]");
    if (event.key !== "Enter" || !event.currentTarget.value) return;
    if (nextBox instanceof HTMLInputElement && !nextBox.value) {
      event.preventDefault();
      nextBox.focus();
    }
  }

  function show(latest: PairingView): void {
    sheet = sheetOf(latest.scores, latest.length);
    absent = [...latest.absent];
    resultShown = resultOf(latest);
  }

  function typeSeeds(game: number, place: 0 | 1, { value }: HTMLInputElement): void {
    const seeds = value === "" ? null : Number(value);
    sheet[game] = withSeeds(sheet[game] ?? [null, null], place, seeds, competition.total_seeds);
  }

  function swap(): void {
    sheet = sheet.map(([first, second]) => [second, first]);
    absent = [absent[1], absent[0]];
  }

  async function save(): Promise<void> {
    requireUpToDate();
    const reading = readSheet(sheet);
    if ("incompleteGame" in reading) throw new Error(t.organiser.incompleteGame(reading.incompleteGame));
    questionMissingSeeds(reading.scores);
    const { rounds } = await organiser.enterResult({
      round,
      match: index,
      scores: reading.scores,
      absent,
      seen: pairing.scores,
    });
    const saved = rounds[round - 1]?.[index];
    isLevel = saved !== undefined && saved.length > sheet.length;
    if (saved && isLevel) show(saved);
    else onclose();
  }

  async function playOn(): Promise<void> {
    await organiser.enterResult({ round, match: index, scores: pairing.scores, seen: pairing.scores });
    onclose();
  }

  function setBoards(boards: Boards): Promise<unknown> {
    return organiser.setBoards({ round, match: index, boards });
  }

  function changeBoards(): void {
    if (pairing.boards === "online") isStopping = true;
    else submission.run(() => setBoards("online"));
  }

  function focusFirstEmpty(table: HTMLElement): void {
    // After the dialog has taken the focus for its title.
    queueMicrotask(() => [...table.querySelectorAll("input")].find((input) => !input.value)?.focus());
  }
</script>

<Dialog title={t.organiser.boardTitle(pairing.board ?? 0, round)} {onclose}>
  {#if pairing.playing}
    <p>
      {t.organiser.isBeingPlayed}
      <a href="#/watch/{pairing.games.at(-1)}" target="_blank" rel="noopener">{t.competitions.watch}</a>
    </p>
  {/if}
  {#if competition.terms.format === "knockout" && round < competition.rounds.length}
    <p>{t.organiser.aboutNewWinner}</p>
  {/if}
  {#if pairing.absent.includes(true) && mayGoOn}
    <button type="button" onclick={() => submission.run(playOn)}>{t.organiser.hasArrived}</button>
  {/if}
  <Form onsubmit={() => submission.run(save)}>
    <table class="figures" {@attach focusFirstEmpty}>
      <thead>
        <tr>
          <th scope="col">{t.organiser.seedsIn}</th>
          {#each PLACES as place (place)}
            <th scope="col" class="player"><bdi>{names[place]}</bdi></th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each sheet as seeds, game (game)}
          <tr>
            <th scope="row">{t.printing.game(game + 1)}</th>
            {#each PLACES as place (place)}
              <td>
                <input
                  type="number"
                  inputmode="numeric"
                  min="0"
                  max={competition.total_seeds}
                  class={{ ahead: (seeds[place] ?? 0) > (seeds[1 - place] ?? 0) }}
                  aria-label={t.organiser.seedsOf(names[place] ?? "", game + 1)}
                  value={seeds[place]}
                  onkeydown={goToNextGame}
                  oninput={(event) => typeSeeds(game, place, event.currentTarget)}
                >
              </td>
            {/each}
          </tr>
        {/each}
        <tr>
          <th scope="row">{t.organiser.absent}</th>
          {#each PLACES as place (place)}
            <td>
              <input
                type="checkbox"
                aria-label={t.organiser.isAbsent(names[place] ?? "")}
                bind:checked={absent[place]}
              >
            </td>
          {/each}
        </tr>
      </tbody>
    </table>
    <p class={isLevel ? "problem" : "faint"} role="status">
      {isLevel ? t.organiser.isLevel : t.organiser.aboutScores}
    </p>
    <div class="tiles">
      <button type="button" onclick={swap}>{t.organiser.swap}</button>
      {#if !pairing.points && competition.terms.boards === "online"}
        <button type="button" onclick={changeBoards}>
          {t.organiser.moveTo[pairing.boards]}
        </button>
      {/if}
    </div>
    <SubmitBar label={t.organiser.saveResult} {submission} />
  </Form>
</Dialog>

{#if isStopping}
  <Confirm
    action={t.organiser.moveTo.online}
    consequence={t.organiser.aboutStopping}
    run={() => setBoards("wooden")}
    onclose={() => (isStopping = false)}
  />
{/if}

<style>
  table {
    table-layout: fixed;
  }
  th:first-child {
    width: 4.5rem;
    vertical-align: middle;
  }
  table .player {
    color: var(--ink);
    font-size: 1em;
    overflow-wrap: anywhere;
  }
  [type="number"] {
    width: min(6rem, 100%);
    padding-block: 0.35rem;
    text-align: center;
  }
  [type="checkbox"] {
    width: 1.5rem;
    height: 1.5rem;
  }
  .ahead {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 700;
  }
</style>
