<!-- The page at `#/g/ID`, or at `#/g/ID/TOKEN` for a seat that comes from another device. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { browser } from "../browser";
  import { notify } from "../state/notices.svelte";
  import { type Route, redirect } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { errorText, t } from "../text/later";
  import Page from "../ui/Page.svelte";
  import { isNoSuchGame } from "./api";
  import { connectionText } from "./commentary";
  import { httpServer } from "./http";
  import NeedsServer from "./NeedsServer.svelte";
  import OnlineGame from "./OnlineGame.svelte";
  import { Session } from "./session.svelte";
  import UnsentMove from "./UnsentMove.svelte";

  const { route }: { route: Route } = $props();
  const [id = "", token] = untrack(() => route.parts);
  const session = new Session(id, {
    ...browser,
    server: httpServer,
    savedName: () => settings.name,
    redirectToGame: (gameId) => redirect(`#/g/${gameId}`),
    reportRefusal: (refusal) => notify(t.online.notDone(errorText(refusal))),
  });
  const { connection } = session;
  onMount(() => session.open());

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
      <UnsentMove {session} />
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
    <OnlineGame {session} remote={session.remote} display={session.display} />
  {/if}
</NeedsServer>
