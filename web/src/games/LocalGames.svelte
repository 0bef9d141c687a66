<!-- The games that are saved on this device, to open, review, export or delete. -->
<script lang="ts">
  import { browser } from "../browser";
  import { statusText } from "../game/commentary";
  import { downloadRecords, recordOf } from "../game/export";
  import { titleOf } from "../game/rule-sets";
  import { nearSideOf, playersOf, type SavedGame, SavedGames } from "../play/saved";
  import { linkTo } from "../state/link";
  import { navigate } from "../state/route.svelte";
  import { t } from "../text";

  const PAGE_SIZE = 20;

  const savedGames = new SavedGames(browser);
  const currentId = savedGames.current.read()?.id;
  let games = $state.raw(savedGames.list());
  let shownCount = $state(PAGE_SIZE);
  let awaitingConfirmation: SavedGame | null = $state.raw(null);

  function open(saved: SavedGame): void {
    savedGames.makeCurrent(saved);
    navigate("#/play");
  }

  /** The first press only asks. */
  function pressDelete(saved: SavedGame): void {
    if (awaitingConfirmation !== saved) {
      awaitingConfirmation = saved;
      return;
    }
    savedGames.past.item(saved.id).remove();
    games = games.filter((listed) => listed !== saved);
  }

  function exportAll(): void {
    downloadRecords(games.map((saved) => recordOf(saved.game, playersOf(saved), new Date(saved.started))));
  }
</script>

<h2>{t.games.onDevice}</h2>
{#if games.length > 0}
  <ul class="plain stack">
    {#each games.slice(0, shownCount) as saved (saved.id)}
      {const { game, started } = $derived(saved)}
      {const players = $derived(playersOf(saved))}
      <li class="card stack">
        <p>
          <b>{t.games.versus(players.south, players.north)}</b>
          {statusText(browser.rules.view(game), players)}
          <br>
          <span class="faint"
            >{t.games.about(titleOf(game.rules), game.moves.length, new Date(started))}</span
          >
        </p>
        <div class="row">
          <button type="button" onclick={() => open(saved)}>{t.games.open}</button>
          <a class="button" href={linkTo("review", { game, near: nearSideOf(saved), players })}>
            {t.play.review}
          </a>
          {#if saved.id !== currentId}
            <button type="button" onclick={() => pressDelete(saved)}>
              {awaitingConfirmation === saved ? t.games.reallyDelete : t.games.delete}
            </button>
          {/if}
        </div>
      </li>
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
