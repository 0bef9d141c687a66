<!-- The dialog with a game's moves, and all else that can be done with it. -->
<script lang="ts">
  import { other, SIDES } from "../core/game";
  import type { Side } from "../core/wire";
  import { downloadRecords, recordOf } from "../game/export";
  import MoveList from "../game/MoveList.svelte";
  import { linkTo } from "../state/link";
  import { t } from "../text/later";
  import Dialog from "../ui/Dialog.svelte";
  import type { LocalGame } from "./local-game.svelte";
  import { playersOf } from "./players";

  interface Props {
    local: LocalGame;
    near: Side;
    onturn: () => void;
    onclose: () => void;
  }

  const { local, near, onturn, onclose }: Props = $props();
  const { saved, display } = $derived(local);
  const players = $derived(playersOf(saved));
  let isResigning = $state(false);

  function closeAfter(action: () => void): void {
    action();
    onclose();
  }

  function exportGame(): void {
    downloadRecords([recordOf(saved.game, players, new Date(saved.started))]);
  }
</script>

{#snippet resignButton(side: Side, label: string)}
  <button type="button" onclick={() => closeAfter(() => local.resign(side))}>{label}</button>
{/snippet}

<Dialog title={t.thisGame.title} {onclose}>
  <div class="tiles">
    <button type="button" onclick={() => closeAfter(onturn)}>{t.thisGame.flip}</button>
    <a class="button" href={linkTo("analysis", { game: saved.game, near, players })}>{t.thisGame.analyse}</a>
    <button type="button" onclick={exportGame}>{t.thisGame.export}</button>
    {#if !display.view.outcome}
      <button type="button" onclick={() => (isResigning = true)}>{t.thisGame.resign}</button>
    {/if}
    {#if display.view.certain}
      <button type="button" onclick={() => closeAfter(() => local.stopDecidedGame())}>
        {t.play.stopHere}
      </button>
    {/if}
    {#if saved.undone}
      <button type="button" onclick={() => closeAfter(() => local.redo())}>{t.thisGame.redo}</button>
    {/if}
  </div>
  {#if local.hasCopyInBin()}
    <a href="#/backup/deleted">{t.thisGame.earlierVersion}</a>
  {/if}
  <MoveList view={display.view} />
</Dialog>

{#if isResigning}
  <Dialog
    title={saved.computer ? t.thisGame.reallyResign : t.thisGame.whoResigns}
    onclose={() => (isResigning = false)}
  >
    {#if saved.computer}
      {@render resignButton(other(saved.computer), t.thisGame.resign)}
    {:else}
      {#each SIDES as side (side)}
        {@render resignButton(side, t.thisGame.resigns(players[side]))}
      {/each}
    {/if}
    <button type="button" class="primary" onclick={onclose}>{t.play.playOn}</button>
  </Dialog>
{/if}
