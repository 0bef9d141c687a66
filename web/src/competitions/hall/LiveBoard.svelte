<!-- One game as it is played, with no sound and no controls. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { STORE } from "../../board/places";
  import { browser } from "../../browser";
  import type { Side } from "../../core/wire";
  import { GameDisplay } from "../../game/display.svelte";
  import GameBoard from "../../game/GameBoard.svelte";
  import { playersIn, type RemoteGame } from "../../online/api";
  import { Connection } from "../../online/connection.svelte";
  import { Follower } from "../../online/follower";
  import { httpServer } from "../../online/http";
  import { t } from "../../text/later";
  import PlayerName from "../../ui/PlayerName.svelte";

  /** In milliseconds. */
  const LONGEST_MOVE = 3000;

  const { gameId, board }: { gameId: string; board: number } = $props();
  let remote: RemoteGame | null = $state.raw(null);
  let follower: Follower | null = $state.raw(null);

  function onGame(game: RemoteGame): void {
    remote = game;
    follower ??= new Follower(new GameDisplay(game.game, { ...browser, playSound() {} }), () => LONGEST_MOVE);
    follower.follow(game.game);
  }

  onMount(() => {
    const options = { server: httpServer, timer: browser.timer, tokens: () => [], onGame };
    const connection = new Connection(
      untrack(() => gameId),
      options,
    );
    connection.connect();
    return () => {
      connection.close();
      follower?.stop();
    };
  });
</script>

{#snippet player(game: RemoteGame, display: GameDisplay, side: Side)}
  <p class={{ turn: display.view.turn === side }}>
    <bdi><PlayerName name={t.player(playersIn(game)[side])} /></bdi>
    <b>{display.scene.seedsIn(STORE[side])}</b>
  </p>
{/snippet}

<section aria-label={t.printing.board(board)}>
  <small>{t.printing.board(board)}</small>
  {#if remote && follower}
    {@render player(remote, follower.display, "north")}
    <div aria-hidden="true"><GameBoard display={follower.display} showsLetters={false} showsCounts /></div>
    {@render player(remote, follower.display, "south")}
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
  }
  small {
    padding: 0 0.6em;
    color: var(--faint);
    font-size: 0.65em;
    line-height: 1;
  }
  div {
    aspect-ratio: 2.9;
    contain: size layout;
  }
  p {
    display: flex;
    gap: 0.5em;
    justify-content: space-between;
    padding: 0 0.4em;
    white-space: nowrap;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .turn {
    color: var(--accent);
    font-weight: 700;
  }
</style>
