<!-- An online game's moves, its links for onlookers and for another device, and its export. -->
<script lang="ts">
  import type { GameView } from "../core/wire";
  import { downloadRecords, recordOf } from "../game/export";
  import MoveList from "../game/MoveList.svelte";
  import { t } from "../text/later";
  import Dialog from "../ui/Dialog.svelte";
  import AlertsChoice from "./AlertsChoice.svelte";
  import { playersIn, type RemoteGame, startOf } from "./api";
  import QrLink from "./QrLink.svelte";
  import type { Seat } from "./seats";

  interface Props {
    remote: RemoteGame;
    seat: Seat | null;
    view: GameView;
    onflip: () => void;
    onswitch: () => void;
    onclose: () => void;
  }

  const { remote, seat, view, onflip, onswitch, onclose }: Props = $props();
  let shownLink: "watch" | "seat" | null = $state(null);

  function exportGame(): void {
    downloadRecords([recordOf(remote.game, playersIn(remote), startOf(remote))]);
  }
</script>

<Dialog title={t.thisGame.title} {onclose}>
  {#if shownLink === "watch"}
    <QrLink hash="#/watch/{remote.id}" label={t.online.watchLink} />
  {:else if shownLink === "seat" && seat}
    <p>{t.online.seatWarning}</p>
    <QrLink hash="#/g/{remote.id}/{seat.token}" label={t.online.seatLink} />
  {/if}
  <div class="tiles">
    <button type="button" onclick={() => (shownLink = "watch")}>{t.online.share}</button>
    {#if remote.event}
      <a class="button" href="#/e/{remote.event.id}">{t.online.toCompetition}</a>
    {:else if seat}
      <button type="button" onclick={() => (shownLink = "seat")}>{t.online.moveSeat}</button>
    {/if}
    {#if seat?.spare}
      <button type="button" onclick={onswitch}>{t.online.switchSeat(seat.spare.side)}</button>
    {/if}
    <button type="button" onclick={onflip}>{t.thisGame.flip}</button>
    {#if remote.state.over}
      <button type="button" onclick={exportGame}>{t.thisGame.export}</button>
    {/if}
  </div>
  {#if seat}
    <AlertsChoice />
  {/if}
  <MoveList {view} />
</Dialog>
