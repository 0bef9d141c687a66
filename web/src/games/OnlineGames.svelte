<!-- The online games in which this device has a seat, if there are any. -->
<script lang="ts">
  import { browser } from "../browser";
  import { type Seat, Seats } from "../online/seats";
  import { t } from "../text";
  import { summarise } from "./online-summaries";

  const PAGE_SIZE = 30;

  const storedSeats = new Seats(browser.persistence);
  let seats = $state.raw(storedSeats.newestFirst());
  let shownCount = $state(PAGE_SIZE);

  function forget(seat: Seat): void {
    storedSeats.in(seat.id).remove();
    seats = seats.filter((listed) => listed !== seat);
  }
</script>

{#if seats.length > 0}
  <h2>{t.games.online}</h2>
  {#await summarise(seats.slice(0, shownCount))}
    <p>{t.online.connection.connecting}</p>
  {:then summaries}
    <ul class="plain stack">
      {#each summaries as { seat, heading, status, details, isOwnTurn, hasExpired } (seat.id)}
        <li class="card">
          <p><b>{heading}</b> {status}<br><span class="faint">{details}</span></p>
          {#if hasExpired}
            <button type="button" onclick={() => forget(seat)}>{t.games.delete}</button>
          {:else}
            <a class={["button", { primary: isOwnTurn }]} href="#/g/{seat.id}">{t.games.open}</a>
          {/if}
        </li>
      {/each}
    </ul>
  {/await}
  {#if shownCount < seats.length}
    <button type="button" onclick={() => (shownCount += PAGE_SIZE)}>{t.games.more}</button>
  {/if}
{/if}

<style>
  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
  }
</style>
