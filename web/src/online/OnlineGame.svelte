<!-- An online game's board, clocks and tools, for a player or an onlooker. -->
<script lang="ts">
  import { browser } from "../browser";
  import { moverOf, other } from "../core/game";
  import type { GameDisplay } from "../game/display.svelte";
  import GameScreen from "../game/GameScreen.svelte";
  import Offer from "../game/Offer.svelte";
  import ReplayTools from "../game/ReplayTools.svelte";
  import { titleOf } from "../game/rule-sets";
  import Scores from "../game/Scores.svelte";
  import type { OnlineGameView } from "../generated/server";
  import { linkTo } from "../state/link";
  import { navigate } from "../state/route.svelte";
  import { t } from "../text/later";
  import Dialog from "../ui/Dialog.svelte";
  import Tool from "../ui/Tool.svelte";
  import { hasBothPlayers, playersIn } from "./api";
  import Clock from "./Clock.svelte";
  import ConnectionStatus from "./ConnectionStatus.svelte";
  import { onlinePrompt, whyBlocked } from "./commentary";
  import GameDialog from "./GameDialog.svelte";
  import JoinDialog from "./JoinDialog.svelte";
  import QrLink from "./QrLink.svelte";
  import type { Session } from "./session.svelte";
  import UnsentMove from "./UnsentMove.svelte";

  interface Props {
    session: Session;
    remote: OnlineGameView;
    display: GameDisplay;
  }

  const { session, remote, display }: Props = $props();

  const ownSide = $derived(session.seat?.side);
  const hasStarted = $derived(hasBothPlayers(remote));
  const isOver = $derived(remote.state.over);
  const players = $derived(playersIn(remote, ownSide));
  const terms = $derived(t.online.terms(titleOf(remote.game.rules), remote.clock));
  const situation = $derived({
    remote,
    ownSide,
    turn: display.view.turn,
    isSendingMove: session.pendingMove !== null,
  });
  /** A win counts once its last move has been shown. */
  const wins = $derived(display.isAnimating ? remote.series : remote.standing.wins);

  let isFlipped = $state(false);
  const usualNear = $derived(ownSide ?? "south");
  const near = $derived(isFlipped ? other(usualNear) : usualNear);
  // The invitation opens by itself, and closes by itself when the second player joins.
  let dialog: "invitation" | "thisGame" | "resign" | null = $derived(hasStarted ? null : "invitation");

  // Only a win that is seen to happen is sounded, and not one that is opened later.
  let wasPlaying = false;
  $effect(() => {
    if (display.isAnimating) return;
    const { outcome } = display.view;
    if (wasPlaying && ownSide && outcome?.winner === ownSide) browser.playSound({ kind: "win", seeds: 0 });
    wasPlaying = outcome === null;
  });

  function closeDialog(): void {
    dialog = null;
  }

  function flip(): void {
    closeDialog();
    isFlipped = !isFlipped;
  }

  function switchSeat(): void {
    closeDialog();
    session.switchSeat();
  }

  function resign(): void {
    closeDialog();
    session.act("resign");
  }

  function review(): void {
    navigate(linkTo("review", { game: remote.game, near, players }));
  }

  function openOrOfferRematch(): void {
    if (remote.rematch) navigate(`#/g/${remote.rematch}`);
    else session.act("rematch");
  }
</script>

<GameScreen
  title={t.pages.friend}
  {display}
  {near}
  {players}
  purpose="game"
  commentary={{ prompt: onlinePrompt(situation), story: display.game.moves || isOver ? undefined : terms }}
  blockedReason={whyBlocked(situation)}
  onmove={(hole) => session.play(hole)}
>
  {#snippet header()}
    <Scores {display} {near} {players} {wins}>
      {#snippet detail(side)}
        {#if remote.clock}
          <Clock
            clock={remote.clock}
            receivedAt={session.receivedAt}
            {side}
            isConnected={session.connection.state === "live"}
          />
        {/if}
      {/snippet}
    </Scores>
    <ConnectionStatus connection={session.connection} />
  {/snippet}
  {#snippet offer()}
    <UnsentMove {session} />
    {#if ownSide && remote.offer && remote.offer.by !== ownSide}
      {const { action, by } = $derived(remote.offer)}
      <Offer
        text={t.online.asks[action](players[by])}
        answers={[
          { label: t.online.accept, run: () => session.act(action) },
          { label: t.online.decline, run: () => session.act("decline") },
        ]}
      />
    {/if}
  {/snippet}
  {#snippet tools()}
    {#if !hasStarted}
      <Tool
        icon="add"
        label={ownSide ? t.online.showLink : t.online.joinShort}
        primary
        onclick={() => (dialog = "invitation")}
      />
    {:else if isOver}
      <Tool icon="graph" label={t.thisGame.review} onclick={review} />
      {#if ownSide || remote.rematch}
        <Tool icon="swap" label={t.thisGame.rematch} primary onclick={openOrOfferRematch} />
      {/if}
    {:else if ownSide}
      <Tool
        icon="undo"
        label={t.online.takeback}
        enabled={[...remote.game.moves].some((move) => moverOf(move) === ownSide)}
        onclick={() => session.act("takeback")}
      />
      <Tool icon="equal" label={t.online.draw} onclick={() => session.act("draw")} />
      <Tool icon="flag" label={t.thisGame.resign} onclick={() => (dialog = "resign")} />
    {/if}
    <ReplayTools {display} />
    <Tool icon="list" label={t.play.game} onclick={() => (dialog = "thisGame")} />
  {/snippet}
</GameScreen>

{#if dialog === "invitation" && ownSide}
  <Dialog title={t.online.inviteTitle} onclose={closeDialog}>
    <QrLink hash="#/g/{remote.id}" label={t.online.sendThis} />
    <p class="faint">{t.paragraph([t.online.waitingForFriend, terms])}</p>
  </Dialog>
{:else if dialog === "invitation"}
  <JoinDialog {remote} {terms} onjoin={(name) => session.join(name)} onclose={closeDialog} />
{:else if dialog === "resign"}
  <Dialog title={t.thisGame.reallyResign} onclose={closeDialog}>
    <button type="button" class="primary" onclick={resign}>{t.thisGame.resign}</button>
    <button type="button" onclick={closeDialog}>{t.play.playOn}</button>
  </Dialog>
{:else if dialog === "thisGame"}
  <GameDialog
    {remote}
    seat={session.seat}
    view={display.view}
    onflip={flip}
    onswitch={switchSeat}
    onclose={closeDialog}
  />
{/if}
