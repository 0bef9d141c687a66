<!-- The page at `#/g/ID`, at `#/watch/ID` for an onlooker, or at `#/g/ID/TOKEN` for a seat from another device. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { browser } from "../browser";
  import { notify } from "../state/notices.svelte";
  import { type Route, redirect } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { errorText, t } from "../text/later";
  import Page from "../ui/Page.svelte";
  import { isNoSuchGame } from "./api";
  import { announceTurn } from "./attention";
  import { connectionText } from "./commentary";
  import { httpServer } from "./http";
  import NeedsServer from "./NeedsServer.svelte";
  import OnlineGame from "./OnlineGame.svelte";
  import { Seats } from "./seats";
  import { Session } from "./session.svelte";
  import Unsent from "./Unsent.svelte";

  const { route }: { route: Route } = $props();
  const [id = "", token] = untrack(() => route.parts);
  const session = new Session(id, {
    ...browser,
    server: httpServer,
    savedName: () => settings.name,
    redirectToGame: (gameId) => redirect(`#/${route.page}/${gameId}`),
    reportFailure: (error) => notify(t.online.notDone(errorText(error))),
    announceTurn,
  });
  const { connection } = session;
  onMount(() => session.open());

  $effect(() => {
    if (!isNoSuchGame(connection.refusal)) return;
    new Seats(browser.persistence).noteGone(id);
    // The organiser has taken its round back.
    if (session.remote?.event) redirect(`#/e/${session.remote.event.id}`);
  });

  // The organiser has given this player's seat to another phone, which the competition's page explains.
  const hadSeat = session.seat !== null;
  $effect(() => {
    if (hadSeat && !session.seat && session.remote?.event) redirect(`#/e/${session.remote.event.id}`);
  });

  // A phone that slept holds a socket that may be dead without knowing it.
  function reconnectOnWaking(): void {
    if (!document.hidden) connection.connect();
  }
</script>

<svelte:document onvisibilitychange={reconnectOnWaking} />
<svelte:window ononline={() => connection.connect()} onoffline={() => connection.reconnectLater()} />

<NeedsServer allowsUnreachable>
  {#if isNoSuchGame(connection.refusal) || !session.remote || !session.display}
    <Page title={t.pages.friend}>
      <p class={{ problem: connection.refusal }} role="status">{connectionText(connection)}</p>
      <Unsent {session} />
      <a href="#/friend">{t.online.title}</a>
    </Page>
  {:else if token}
    <Page title={t.online.moveSeat}>
      <p>{t.online.adoptQuestion}</p>
      {#if session.seat && session.seat.token !== token}
        <p>{t.online.keepsOwnSeat(session.seat.side)}</p>
      {/if}
      <button type="button" class="primary" onclick={() => session.adoptSeat(token)}>{t.online.adopt}</button>
    </Page>
  {:else}
    <OnlineGame {session} remote={session.remote} display={session.display} mayJoin={route.page === "g"} />
  {/if}
</NeedsServer>
