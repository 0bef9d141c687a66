<!-- The result of each family's Ayoayo, for a choice of seeds in each hole. -->
<script lang="ts" module>
  const USUAL_SEEDS = 4;

  /** It outlives the page, so that Back from a family's rules finds the same table. */
  let seeds = $state(USUAL_SEEDS);
</script>

<script lang="ts">
  import { USUAL_RULES } from "../core/game";
  import { outlookOf } from "../game/commentary";
  import { optionTags, titleOf, variantOf } from "../game/rule-sets";
  import { t } from "../text/later";
  import { SIDE_PLAYERS } from "../text/player";
  import Choice from "../ui/Choice.svelte";
  import { SEED_COUNTS, solutionsWith } from "./families";

  function rulesOf(family: string): string {
    return seeds === USUAL_SEEDS ? family : `${family},seeds=${seeds}`;
  }

  function nameOf(rules: string): string {
    return variantOf(rules) === USUAL_RULES ? t.solved.family(optionTags(rules)) : titleOf(rules);
  }

  function resultText(value: number): string {
    return t.solved.outlook(outlookOf({ value, exact: true }, "south", SIDE_PLAYERS));
  }
</script>

<Choice
  legend={t.solved.seeds}
  options={SEED_COUNTS}
  label={String}
  value={seeds}
  onchange={(chosen) => (seeds = chosen)}
/>
<table>
  <thead>
    <tr>
      <th scope="col">{t.pages.rules}</th>
      <th scope="col">{t.solved.result}</th>
      <th scope="col">{t.solved.bestFirst}</th>
    </tr>
  </thead>
  <tbody>
    {#each solutionsWith(seeds) as { family, value, bestMoves } (family)}
      <tr>
        <th scope="row"><a href="#/rules/{rulesOf(family)}">{nameOf(family)}</a></th>
        <td class="result">{resultText(value)}</td>
        <td>{bestMoves.join(" ")}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    line-height: 1.2;
    overflow-wrap: normal;
  }
  th,
  td {
    padding: 0.4rem 0.3rem;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }
  tbody th {
    font-size: 0.9rem;
    font-weight: 400;
  }
  .result {
    width: 32%;
  }
</style>
