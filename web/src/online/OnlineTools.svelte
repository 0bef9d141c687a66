<!-- The row of tools under an online game's board. -->
<script lang="ts" module>
  export type OnlineDialog = "invitation" | "thisGame" | "resign" | "greet";
</script>

<script lang="ts">
  import { moverOf } from "../core/game";
  import type { GameDisplay } from "../game/display.svelte";
  import ReplayTools from "../game/ReplayTools.svelte";
  import { navigate } from "../state/route.svelte";
  import { t } from "../text/later";
  import Tool from "../ui/Tool.svelte";
  import { hasBothPlayers, type RemoteGame } from "./api";
  import type { Session } from "./session.svelte";

  interface Props {
    session: Session;
    remote: RemoteGame;
    display: GameDisplay;
    mayJoin: boolean;
    onopen: (dialog: OnlineDialog) => void;
    onreview: () => void;
  }

  const { session, remote, display, mayJoin, onopen, onreview }: Props = $props();
  const ownSide = $derived(session.seat?.side);
  const hasStarted = $derived(hasBothPlayers(remote));
</script>

{#if !hasStarted}
  {#if ownSide || mayJoin}
    <Tool
      icon="add"
      label={ownSide ? t.online.showLink : t.online.joinShort}
      primary
      onclick={() => onopen("invitation")}
    />
  {/if}
{:else if remote.state.over}
  <Tool icon="graph" label={t.thisGame.review} onclick={onreview} />
  {#if remote.event}
    <Tool
      icon="forward"
      label={t.online.whatNext}
      primary
      onclick={() => navigate(`#/e/${remote.event?.id}`)}
    />
  {:else if ownSide || remote.rematch}
    <Tool
      icon="swap"
      label={remote.match_goes_on ? t.ending.nextGame : t.thisGame.rematch}
      primary
      onclick={() => session.goToRematch()}
    />
  {/if}
{:else if ownSide}
  {#if remote.takebacks}
    <Tool
      icon="undo"
      label={t.online.takeback}
      enabled={[...remote.game.moves].some((move) => moverOf(move) === ownSide)}
      onclick={() => session.act("takeback")}
    />
  {/if}
  <Tool icon="equal" label={t.online.draw} onclick={() => session.act("draw")} />
  <Tool icon="flag" label={t.thisGame.resign} onclick={() => onopen("resign")} />
{/if}
<ReplayTools {display} />
{#if ownSide && hasStarted}
  <Tool icon="speech" label={t.online.greet} onclick={() => onopen("greet")} />
{/if}
<Tool icon="list" label={t.play.game} onclick={() => onopen("thisGame")} />
