<!-- The online games in which this device has a seat, if there are any. -->
<script lang="ts">
  import { onMount } from "svelte";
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
  /** In milliseconds. */
  const RETRY_DELAY = 3000;

  const stored = new Seats(browser.persistence);
  const seats = $derived(mostPressingFirst(live(() => stored.newestFirst())));
  let shownCount = $state(PAGE_SIZE);

  // A recent game that has ended may have had a rematch since, from another device.
  const worthAsking = stored.newestFirst().filter((seat, index) => index < PAGE_SIZE || !isSettled(seat));
  let isLost = $state(false);

  onMount(() => {
    const visit = new AbortController();
    refreshUntilAnswered(visit.signal);
    return () => visit.abort();
  });

  async function refreshUntilAnswered(signal: AbortSignal): Promise<void> {
    do {
      isLost = !(await refreshGames(worthAsking, { seats: stored, server: httpServer, announceTurn() {} }));
      await browser.timer.sleep(RETRY_DELAY, signal);
    } while (isLost && !signal.aborted);
  }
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
  {#if isLost}
    <p class="faint" role="status">{t.online.asLastSeen}</p>
  {/if}
  {#if shownCount < seats.length}
    <button type="button" onclick={() => (shownCount += PAGE_SIZE)}>{t.games.more}</button>
  {/if}
{/if}
