<!-- One match's score sheet, to fill in by hand. Its columns are in the order that results are typed in. -->
<script lang="ts">
  import { titleOf } from "../../game/rule-sets";
  import type { CompetitionView, PairingView } from "../../generated/server";
  import { t } from "../../text/later";
  import { type Entrants, playersOf, roundTitle } from "../view";

  interface Props {
    competition: CompetitionView;
    round: number;
    pairing: PairingView;
    entrants: Entrants;
  }

  const { competition, round, pairing, entrants }: Props = $props();
  const { terms } = $derived(competition);
  const players = $derived(playersOf(pairing, entrants));
  /** A knockout that is level goes on by pairs of games. */
  const spareLines = $derived(terms.format === "knockout" ? 2 : 0);
</script>

<section>
  <p class="head">
    <b>{t.printing.board(pairing.board ?? 0)}</b>
    <bdi
      >{t.ruleSet.details([
        terms.name,
        pairing.third_place ? t.competitions.thirdPlace : roundTitle(round, competition),
      ])}</bdi
    >
  </p>
  <table>
    <thead>
      <tr>
        <th scope="col">{t.organiser.seedsIn}</th>
        {#each players as { player, label, team } (player)}
          <th scope="col"><bdi>{label}</bdi> <bdi class="faint">{team}</bdi></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each { length: pairing.length + spareLines } as _, game (game)}
        <tr>
          <th scope="row">{game < pairing.length ? t.printing.game(game + 1) : t.printing.ifLevel}</th>
          {#each players as { player }, place (player)}
            <td class="faint">{game % 2 === place ? t.printing.begins : ""}</td>
          {/each}
        </tr>
      {/each}
      <tr>
        <th scope="row">{t.printing.signed}</th>
        <td></td>
        <td></td>
      </tr>
    </tbody>
  </table>
  <p class="faint">
    {t.paragraph([t.online.terms(titleOf(terms.rules), terms.clock), t.printing.howToScore])}
  </p>
</section>

<style>
  section {
    padding-bottom: 0.7rem;
    border-bottom: 1px dashed var(--line);
    break-inside: avoid;
  }
  .head {
    display: flex;
    gap: 1rem;
    align-items: baseline;
    justify-content: space-between;
  }
  b {
    font-size: 1.3rem;
    white-space: nowrap;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    height: 1.9rem;
    padding: 0 0.4rem;
    border: 1px solid var(--line);
    text-align: start;
  }
  th:first-child {
    width: 6rem;
    font-weight: 400;
  }
  td {
    font-size: 0.7rem;
  }
</style>
