<!-- The server's open challenges. They are folded away, so that one which arrives moves nothing under a finger. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { browser } from "../browser";
  import { t } from "../text/later";
  import ListedItem from "../ui/ListedItem.svelte";
  import { inviterOf } from "./api";
  import { termsText } from "./commentary";
  import { httpServer } from "./http";
  import { Poller } from "./poller.svelte";
  import { Seats } from "./seats";

  /** In milliseconds. */
  const BETWEEN_REFRESHES = 5000;

  const seats = new Seats(browser.persistence);
  const challenges = new Poller(() => httpServer.listChallenges(), browser.timer);
  const games = $derived(challenges.value?.games ?? []);
  onMount(() => challenges.start(BETWEEN_REFRESHES));
</script>

<details>
  <summary>{t.online.challenges(games.length)}</summary>
  {#if challenges.isLost}
    <p class="problem">{t.app.unreachable}</p>
  {:else if games.length === 0}
    <p>{t.online.noChallenges}</p>
  {/if}
  <ul class="plain stack">
    {#each games as game (game.id)}
      {const { player, isPresent } = $derived(inviterOf(game))}
      {const isOwn = $derived(seats.in(game.id).read() !== null)}
      <ListedItem
        title={isOwn ? t.online.yourChallenge : t.online.challenger(player)}
        status={isOwn ? "" : t.online.challengerIs(isPresent)}
        details={termsText(game)}
      >
        <a class={["button", { primary: !isOwn && isPresent }]} href="#/g/{game.id}">{t.games.open}</a>
      </ListedItem>
    {/each}
  </ul>
</details>
