<!-- An online game's board, clocks and offers, for a player or an onlooker. -->
<script lang="ts">
  import { browser } from "../browser";
  import LeaveAfterEnding from "../competitions/LeaveAfterEnding.svelte";
  import { other } from "../core/game";
  import type { GameDisplay } from "../game/display.svelte";
  import GameScreen from "../game/GameScreen.svelte";
  import Offer from "../game/Offer.svelte";
  import Scores from "../game/Scores.svelte";
  import { linkTo } from "../state/link";
  import { navigate, redirect } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/later";
  import Dialog from "../ui/Dialog.svelte";
  import { hasBothPlayers, playersIn, type RemoteGame } from "./api";
  import Clock from "./Clock.svelte";
  import ConnectionStatus from "./ConnectionStatus.svelte";
  import { isTimeRunning } from "./clock";
  import { onlinePrompt, termsText, whyBlocked } from "./commentary";
  import GameDialog from "./GameDialog.svelte";
  import GreetDialog from "./GreetDialog.svelte";
  import Greetings from "./Greetings.svelte";
  import JoinDialog from "./JoinDialog.svelte";
  import OnlineTools, { type OnlineDialog } from "./OnlineTools.svelte";
  import QrLink from "./QrLink.svelte";
  import type { Session } from "./session.svelte";
  import Unsent from "./Unsent.svelte";

  interface Props {
    session: Session;
    remote: RemoteGame;
    display: GameDisplay;
    /** False for someone who came by an onlookers' link. */
    mayJoin: boolean;
  }

  const { session, remote, display, mayJoin }: Props = $props();

  const ownSide = $derived(session.seat?.side);
  const hasStarted = $derived(hasBothPlayers(remote));
  const isLive = $derived(session.connection.state === "live");
  /** On a shared phone, "you" could be either. */
  const players = $derived(playersIn(remote, session.seat?.spare ? undefined : ownSide));
  const match = $derived(remote.match && browser.rules.matchIncluding(remote.match, remote.game));
  const situation = $derived({
    remote,
    ownSide,
    players,
    match,
    turn: display.view.turn,
    isSendingMove: session.moves.pending !== null,
    wasTooLate: session.wasTooLate,
  });
  const story = $derived.by(() => {
    if (remote.event?.stopped) return "";
    return display.game.moves || remote.state.over ? undefined : termsText(remote);
  });
  /** A win counts once its last move has been shown. */
  const wins = $derived(
    display.isAnimating ? (remote.match?.wins ?? remote.series) : (match?.score.wins ?? remote.standing.wins),
  );
  const notes = $derived([
    remote.event ? t.competitions.round(remote.event.round) : "",
    remote.match && remote.match.length > 1
      ? t.play.gameOf(remote.match.played + 1, remote.match.length)
      : "",
  ]);

  let isFlipped = $state(false);
  const usualNear = $derived(ownSide ?? "south");
  const near = $derived(isFlipped ? other(usualNear) : usualNear);
  // The invitation opens by itself, and closes by itself when the second player joins.
  let dialog: OnlineDialog | null = $derived(hasStarted || !mayJoin ? null : "invitation");

  // Only a win that is seen to happen is sounded, and not one that is opened later.
  let wasPlaying = false;
  $effect(() => {
    if (display.isAnimating) return;
    const { outcome } = display.view;
    if (wasPlaying && ownSide && outcome?.winner === ownSide) browser.playSound({ kind: "win", seeds: 0 });
    wasPlaying = outcome === null;
  });

  // In a competition, two players who share a phone pass it to and fro.
  $effect(() => {
    const isAtRest = !display.isAnimating && session.moves.pending === null && !display.view.outcome;
    if (remote.event && isAtRest && session.seat?.spare?.side === display.view.turn) session.switchSeat();
  });

  function closeDialog(): void {
    dialog = null;
  }

  /** Closes the dialog that a choice was made in, and carries it out. */
  function choose(run: () => void): void {
    closeDialog();
    run();
  }

  async function cancelInvitation(): Promise<void> {
    if (await session.cancelInvitation()) redirect("#/friend");
  }
</script>

<GameScreen
  title={remote.event ? t.pages.events : t.pages.friend}
  {notes}
  {display}
  {near}
  {players}
  purpose="game"
  commentary={{ prompt: onlinePrompt(situation), story }}
  blockedReason={whyBlocked(situation)}
  onmove={(hole) => session.play(hole)}
>
  {#snippet header()}
    <Scores {display} {near} {players} {wins}>
      {#snippet detail(side)}
        <Clock {remote} receivedAt={session.receivedAt} {side} />
        {#if isLive && side !== ownSide && remote.players[side]}
          <span class={remote.present[side] ? "here" : "away"}
            >{t.online.presence(remote.present[side])}</span
          >
        {/if}
      {/snippet}
    </Scores>
    <ConnectionStatus connection={session.connection} isTimeRunning={isTimeRunning(remote)} />
    {#if !settings.mutesGreetings}
      <Greetings {remote} {players} />
    {/if}
  {/snippet}
  {#snippet offer()}
    <Unsent {session} />
    {#if ownSide && remote.offer && !session.actions.pending}
      {const { action, by } = $derived(remote.offer)}
      {const subject = $derived(remote.match_goes_on ? "nextGame" : action)}
      {#if by === ownSide}
        <Offer
          text={t.online.asked[subject]}
          answers={[{ label: t.online.withdraw, run: () => session.act("decline") }]}
        />
      {:else}
        <Offer
          text={t.online.asks[subject](players[by])}
          answers={[
            { label: t.online.accept, run: () => session.act(action) },
            { label: t.online.decline, run: () => session.act("decline") },
          ]}
        />
      {/if}
    {/if}
  {/snippet}
  {#snippet tools()}
    <OnlineTools
      {session}
      {remote}
      {display}
      {mayJoin}
      onopen={(chosen) => (dialog = chosen)}
      onreview={() => navigate(linkTo("review", { game: remote.game, near, players }))}
    />
  {/snippet}
</GameScreen>

{#if remote.event && ownSide}
  <LeaveAfterEnding
    {display}
    isOver={remote.state.over}
    eventId={remote.event.id}
    hasDialogOpen={dialog !== null}
  />
{/if}

{#if dialog === "invitation" && ownSide}
  <Dialog title={t.online.inviteTitle} onclose={closeDialog}>
    <QrLink hash="#/g/{remote.id}" label={t.online.sendThis} />
    <p class="faint">
      {t.paragraph([remote.listed ? t.online.isListed : t.online.waitingForFriend, termsText(remote)])}
    </p>
    <button type="button" onclick={() => choose(cancelInvitation)}>{t.online.cancelInvitation}</button>
  </Dialog>
{:else if dialog === "invitation"}
  <JoinDialog {remote} joiner={session.joiner} onclose={closeDialog} />
{:else if dialog === "resign"}
  <Dialog title={t.thisGame.reallyResign} onclose={closeDialog}>
    <button type="button" class="primary" onclick={() => choose(() => session.act("resign"))}>
      {t.thisGame.resign}
    </button>
    <button type="button" onclick={closeDialog}>{t.play.playOn}</button>
  </Dialog>
{:else if dialog === "greet"}
  <GreetDialog ongreet={(greeting) => choose(() => session.greet(greeting))} onclose={closeDialog} />
{:else if dialog === "thisGame"}
  <GameDialog
    {remote}
    seat={session.seat}
    view={display.view}
    onflip={() => choose(() => (isFlipped = !isFlipped))}
    onswitch={() => choose(() => session.switchSeat())}
    onclose={closeDialog}
  />
{/if}

<style>
  .here {
    color: var(--good);
  }
  .away {
    color: var(--bad);
  }
</style>
