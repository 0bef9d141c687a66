<!-- The games that are saved on this device, to open, review, export or delete. -->
<script lang="ts">
  import DeleteButton from "../backup/DeleteButton.svelte";
  import { browser } from "../browser";
  import { statusText } from "../game/commentary";
  import { downloadRecords, recordOf } from "../game/export";
  import { titleOf } from "../game/rule-sets";
  import { playersOf } from "../play/players";
  import { reviewLink } from "../play/review-link";
  import { SavedGames } from "../play/saved";
  import { live } from "../state/live";
  import { t } from "../text/later";
  import ListedItem from "../ui/ListedItem.svelte";

  const PAGE_SIZE = 20;

  const stored = new SavedGames(browser);
  const games = $derived(live(() => stored.played()));
  let shownCount = $state(PAGE_SIZE);

  function exportAll(): void {
    downloadRecords(games.map((saved) => recordOf(saved.game, playersOf(saved), new Date(saved.started))));
  }
</script>

<h2>{t.games.onDevice}</h2>
{#if games.length > 0}
  <ul class="plain stack">
    {#each games.slice(0, shownCount) as saved (saved.id)}
      {const { id, game, started, match, isSecondTry } = $derived(saved)}
      {const players = $derived(playersOf(saved))}
      {const title = $derived(t.games.versus(players.south, players.north))}
      {const about = $derived(t.games.about(titleOf(game.rules), game.moves.length, new Date(started)))}
      {const part = $derived(match ? t.games.inMatch(match.played + 1, match.length) : "")}
      <ListedItem
        {title}
        status={statusText(browser.rules.view(game), players)}
        details={t.paragraph([about, part, isSecondTry ? t.games.secondTry : ""])}
      >
        <a class="button" href="#/play/{id}">{t.games.open}</a>
        <a class="button" href={reviewLink(saved)}>{t.thisGame.review}</a>
        <DeleteButton name={stored.nameOf(id)} title={t.paragraph([title, about])} />
      </ListedItem>
    {/each}
  </ul>
  <div class="row">
    {#if shownCount < games.length}
      <button type="button" onclick={() => (shownCount += PAGE_SIZE)}>{t.games.more}</button>
    {/if}
    <button type="button" onclick={exportAll}>{t.games.exportAll}</button>
  </div>
{:else}
  <p>{t.games.none} <a href="#/play">{t.pages.play}</a></p>
{/if}
