<!-- The online games in which this device has a seat, if there are any. -->
<script lang="ts">
  import DeleteButton from "../backup/DeleteButton.svelte";
  import { browser } from "../browser";
  import { Seats } from "../online/seats";
  import { live } from "../state/live";
  import { t } from "../text/later";
  import ListedItem from "../ui/ListedItem.svelte";
  import { summarise } from "./online-summaries";

  const PAGE_SIZE = 30;

  const stored = new Seats(browser.persistence);
  /** As text, so that the server is asked again only if the seats have changed. */
  const seatIds = $derived(live(() => stored.newestFirst().map((seat) => seat.id)).join());
  const seats = $derived(seatIds ? stored.newestFirst() : []);
  let shownCount = $state(PAGE_SIZE);
</script>

{#if seats.length > 0}
  <h2>{t.games.online}</h2>
  {#await summarise(seats.slice(0, shownCount))}
    <p>{t.online.connection.connecting}</p>
  {:then summaries}
    <ul class="plain stack">
      {#each summaries as { seat, heading, status, details, isOwnTurn, hasExpired } (seat.id)}
        <ListedItem title={heading} {status} {details}>
          {#if hasExpired}
            <DeleteButton name={stored.nameOf(seat.id)} title={heading} />
          {:else}
            <a class={["button", { primary: isOwnTurn }]} href="#/g/{seat.id}">{t.games.open}</a>
          {/if}
        </ListedItem>
      {/each}
    </ul>
  {/await}
  {#if shownCount < seats.length}
    <button type="button" onclick={() => (shownCount += PAGE_SIZE)}>{t.games.more}</button>
  {/if}
{/if}
