<script lang="ts">
  import type { Scene } from "../board/scene.svelte";
  import { bySide, moverOf, other } from "../core/game";
  import { explain } from "../core/rules";
  import { download, sheetOf } from "../play/export";
  import MoveList from "../play/MoveList.svelte";
  import { linkTo } from "../state/link";
  import { go } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text";
  import Dialog from "../ui/Dialog.svelte";
  import Offer from "../ui/Offer.svelte";
  import ReplayTool from "../ui/ReplayTool.svelte";
  import Scores from "../ui/Scores.svelte";
  import Table from "../ui/Table.svelte";
  import Tool from "../ui/Tool.svelte";
  import { gameOf, hasBoth, type Remote } from "./api";
  import Clock from "./Clock.svelte";
  import Invitation from "./Invitation.svelte";
  import NameField from "./NameField.svelte";
  import { namesIn } from "./names";
  import type { Session } from "./session.svelte";

  const { session, remote, scene }: { session: Session; remote: Remote; scene: Scene } = $props();

  const own = $derived(session.seat?.side);
  const isFull = $derived(hasBoth(remote));
  let dialog: "start" | "game" | "watch" | "seat" | "resign" | null = $derived(isFull ? null : "start");
  let isFlipped = $state(false);
  const near = $derived(isFlipped ? other(own ?? "south") : (own ?? "south"));
  const names = $derived(namesIn(remote, own));
  const isOver = $derived(remote.state.over);
  const series = $derived(
    bySide((side) => remote.series[side] + Number(!scene.busy && remote.state.winner === side)),
  );
  const terms = $derived(t.online.terms(t.fromLibrary(explain(remote.rules).title), remote.clock));
  const { state: connection, refusal } = $derived(session.line);

  const waiting = $derived.by(() => {
    if (!own) return t.online.onlyWatching;
    if (!isFull) return t.online.waitingForFriend;
    return scene.view.turn === own && !session.sending ? null : t.play.notYourTurn;
  });
  const prompt = $derived.by(() => {
    if (remote.offer && remote.offer.by === own) return t.online.asked[remote.offer.action];
    if (!isFull) return t.online.waitingForFriend;
    if (session.sending) return t.online.sending;
    return isOver ? "" : t.play.toMove(names[scene.view.turn]);
  });

  function close(then?: () => unknown): void {
    dialog = null;
    then?.();
  }
</script>

<Table
  title={t.pages.friend}
  {scene}
  {near}
  {names}
  {prompt}
  {waiting}
  story={scene.game.moves || isOver ? undefined : terms}
  onmove={(hole) => session.play(hole)}
>
  {#snippet top()}
    <Scores {scene} {near} {names} {series}>
      {#snippet detail(side)}
        {#if remote.clock}
          <Clock clock={remote.clock} heardAt={session.heardAt} {side} isLive={connection === "live"} />
        {/if}
      {/snippet}
    </Scores>
    <p class="connection {connection}" role="status" title={t.online.connection[connection]}>
      <span class={{ unseen: connection === "live" }}
        >{refusal ? t.online.refused(t.fromLibrary(refusal.message)) : t.online.connection[connection]}</span
      >
    </p>
  {/snippet}
  {#snippet offer()}
    {#if own && remote.offer && remote.offer.by !== own}
      {const { action, by } = $derived(remote.offer)}
      <Offer
        text={t.online.asks[action](names[by])}
        answers={[
          [t.online.accept, () => session.act(action)],
          [t.online.decline, () => session.act("decline")],
        ]}
      />
    {/if}
  {/snippet}
  {#snippet tools()}
    {#if !isFull}
      <Tool
        icon="add"
        label={own ? t.online.showLink : t.online.joinShort}
        primary
        onclick={() => (dialog = "start")}
      />
    {:else if isOver}
      <Tool
        icon="graph"
        label={t.play.review}
        onclick={() => go(linkTo("review", { game: gameOf(remote), near, ...names }))}
      />
      {#if own || remote.rematch}
        <Tool
          icon="swap"
          label={t.play.rematch}
          primary
          onclick={() => (remote.rematch ? go(`#/g/${remote.rematch}`) : session.act("rematch"))}
        />
      {/if}
    {:else if own}
      <Tool
        icon="undo"
        label={t.online.takeback}
        enabled={remote.moves.some((it) => moverOf(it) === own)}
        onclick={() => session.act("takeback")}
      />
      <Tool icon="equal" label={t.online.draw} onclick={() => session.act("draw")} />
      <Tool icon="flag" label={t.play.resign} onclick={() => (dialog = "resign")} />
    {/if}
    <ReplayTool {scene} />
    <Tool icon="list" label={t.play.game} onclick={() => (dialog = "game")} />
  {/snippet}
</Table>

{#if dialog === "start" && own}
  <Dialog title={t.online.inviteTitle} onclose={() => close()}>
    <Invitation route="#/g/{remote.id}" label={t.online.sendThis} />
    <p class="faint">{t.online.waitingForFriend} {terms}</p>
  </Dialog>
{:else if dialog === "start"}
  <Dialog
    title={t.online.invitedBy(remote.players.south?.name ?? remote.players.north?.name)}
    onclose={() => close()}
  >
    <p>{terms}</p>
    <NameField />
    <button type="button" class="primary" onclick={() => session.join(settings.name)}>{t.online.join}</button>

    <button type="button" onclick={() => close()}>{t.online.watch}</button>
  </Dialog>
{:else if dialog === "resign"}
  <Dialog title={t.online.reallyResign} onclose={() => close()}>
    <button type="button" class="primary" onclick={() => close(() => session.act("resign"))}>
      {t.play.resign}
    </button>
    <button type="button" onclick={() => close()}>{t.play.playOn}</button>
  </Dialog>
{:else if dialog}
  <Dialog title={t.play.thisGame} onclose={() => close()}>
    {#if dialog === "watch"}
      <Invitation route="#/g/{remote.id}" label={t.online.watchLink} />
    {:else if dialog === "seat"}
      <p>{t.online.seatWarning}</p>
      <Invitation route="#/g/{remote.id}/{session.seat?.token}" label={t.online.seatLink} />
    {/if}
    <div class="row">
      <button type="button" onclick={() => (dialog = "watch")}>{t.online.share}</button>
      {#if own}
        <button type="button" onclick={() => (dialog = "seat")}>{t.online.moveSeat}</button>
      {/if}
      <button type="button" onclick={() => close(() => (isFlipped = !isFlipped))}>{t.play.flip}</button>
      {#if isOver}
        <button
          type="button"
          onclick={() => download([sheetOf(gameOf(remote), namesIn(remote), 1000 * remote.created)])}
        >
          {t.play.export}
        </button>
      {/if}
    </div>
    <MoveList view={scene.view} />
  </Dialog>
{/if}

<style>
  .connection {
    position: absolute;
    top: 1.2rem;
    right: 0.4rem;
    z-index: 1;
    min-width: 0.6rem;
    max-width: 90%;
    min-height: 0.6rem;
    border-radius: 0.7rem;
    background: var(--good);
  }
  .connection:not(.live) {
    top: 3rem;
    padding: 0.2rem 0.7rem;
    background: var(--bad);
    color: var(--page);
    font-size: 0.85rem;
    font-weight: 700;
  }
</style>
