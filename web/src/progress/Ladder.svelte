<!-- The levels, with the player's record against each, and the one to play next. -->
<script lang="ts">
  import { LEVELS, playLink } from "../play/play-link";
  import { t } from "../text/later";
  import { type CountedGame, recordAgainst, suggestion } from "./ladder";

  const { games, rules }: { games: CountedGame[]; rules: string } = $props();
  const suggested = $derived(suggestion(games));
</script>

<div class="card row">
  <p>{t.progress.suggestions[suggested.kind](suggested.level)}</p>
  <a class="button primary" href={playLink(rules, suggested.level)}>{t.progress.play(suggested.level)}</a>
</div>
<h2>{t.progress.ladder}</h2>
<ol class="plain" aria-label={t.progress.ladder}>
  {#each [...LEVELS].reverse() as level (level)}
    {const { won, drawn, lost } = $derived(recordAgainst(level, games))}
    <li>
      <a class={{ suggested: level === suggested.level, beaten: won > 0 }} href={playLink(rules, level)}>
        <b class="number">{level}</b>
        <b class="name">{t.player({ kind: "computer", level })}</b>
        <span class="faint">{t.progress.record(won, drawn, lost)}</span>
      </a>
    </li>
  {/each}
</ol>

<style>
  .card p {
    flex: 1 1 9rem;
  }
  li a {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-items: center;
    min-height: 2.5rem;
    padding: 0.2rem 0.6rem 0.2rem 0.3rem;
    border: 2px solid transparent;
    border-radius: 1.3rem;
    color: inherit;
    text-decoration: none;
  }
  li .suggested {
    border-color: var(--accent);
    background: var(--card);
  }
  .number {
    width: 1.8rem;
    border-radius: 50%;
    line-height: 1.8rem;
    text-align: center;
    box-shadow: 0 0 0 1px var(--faint);
  }
  .beaten .number {
    background: var(--accent);
    color: var(--on-accent);
  }
  .name {
    flex: 1 0 auto;
  }
</style>
