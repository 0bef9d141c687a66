<!-- The online games in which this device has a seat, if there are any. -->
<script lang="ts">
  import DeleteButton from "../backup/DeleteButton.svelte";
  import { browser } from "../browser";
  import { httpServer } from "../online/http";
  import { refreshGames } from "../online/refresh-games";
  import { awaitsPlayer, isSettled, mostPressingFirst, Seats } from "../online/seats";
  import { live } from "../state/live";
  import { t } from "../text/later";
  import ListedItem from "../ui/ListedItem.svelte";
  import { summaryOf } from "./online-summaries";

  const PAGE_SIZE = 30;

  const stored = new Seats(browser.persistence);
  const seats = $derived(mostPressingFirst(live(() => stored.newestFirst())));
  let shownCount = $state(PAGE_SIZE);

  // A recent game that has ended may have had a rematch since, from another device.
  const worthAsking = stored.newestFirst().filter((seat, index) => index < PAGE_SIZE || !isSettled(seat));
  const refreshing = refreshGames(worthAsking, { seats: stored, server: httpServer, announceTurn() {} });
</script>

{#if seats.length > 0}
  <h2>{t.games.online}</h2>
  <ul class="plain stack">
    {#each seats.slice(0, shownCount) as seat (seat.id)}
      {const { heading, status, details } = $derived(summaryOf(seat, browser.rules))}
      <ListedItem title={heading} {status} {details}>
        {#if !seat.isGone}
          <a class={["button", { primary: awaitsPlayer(seat) }]} href="#/g/{seat.id}">{t.games.open}</a>
        {/if}
        <DeleteButton name={stored.nameOf(seat.id)} title={heading} />
      </ListedItem>
    {/each}
  </ul>
  {#await refreshing then isReachable}
    {#if !isReachable}
      <p class="faint" role="status">{t.online.asLastSeen}</p>
    {/if}
  {/await}
  {#if shownCount < seats.length}
    <button type="button" onclick={() => (shownCount += PAGE_SIZE)}>{t.games.more}</button>
  {/if}
{/if}
