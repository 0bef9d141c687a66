<script lang="ts">
  import { result } from "../board/story";
  import { explain, view } from "../core/rules";
  import { Refused } from "../core/server";
  import { t } from "../text";
  import { fetchGame, gameOf, hasBoth, type Seat, seats } from "./api";
  import { namesIn } from "./names";

  interface Entry {
    seat: Seat;
    heading: string;
    status: string;
    about?: string;
    isMyTurn?: boolean;
    isGone?: boolean;
  }

  const AT_ONCE = 30;

  let all = $state.raw(seats.all().sort((first, second) => second.taken - first.taken));
  let shown = $state(AT_ONCE);

  async function describe(seat: Seat): Promise<Entry> {
    try {
      const remote = await fetchGame(seat.id);
      const [names, state] = [namesIn(remote, seat.side), view(gameOf(remote))];
      return {
        seat,
        heading: t.games.versus(names.south, names.north),
        status: hasBoth(remote)
          ? result(state, names) || t.play.toMove(names[state.turn])
          : t.online.waitingForFriend,
        about: t.games.about(
          t.fromLibrary(explain(remote.rules).title),
          remote.moves.length,
          1000 * remote.created,
        ),
        isMyTurn: hasBoth(remote) && !state.outcome && state.turn === seat.side,
      };
    } catch (error) {
      const isGone = error instanceof Refused && error.status === 404;
      return {
        seat,
        heading: t.pages.friend,
        status: isGone ? t.online.expired : t.online.unreachable,
        isGone,
      };
    }
  }

  function forget(seat: Seat): void {
    seats.of(seat.id).remove();
    all = all.filter((it) => it !== seat);
  }
</script>

{#if all.length}
  <h2>{t.games.online}</h2>
  {#await Promise.all(all.slice(0, shown).map(describe))}
    <p>{t.online.connection.connecting}</p>
  {:then entries}
    <ul class="plain stack">
      {#each entries.toSorted((a, b) => Number(b.isMyTurn ?? 0) - Number(a.isMyTurn ?? 0)) as {
        seat,
        heading,
        status,
        about,
        isMyTurn,
        isGone,
      } (seat.id)}
        <li class="card">
          <p><b>{heading}</b> {status}<br><span class="faint">{about}</span></p>
          {#if isGone}
            <button type="button" onclick={() => forget(seat)}>{t.games.delete}</button>
          {:else}
            <a class={["button", { primary: isMyTurn }]} href="#/g/{seat.id}">{t.games.open}</a>
          {/if}
        </li>
      {/each}
    </ul>
  {/await}
  {#if shown < all.length}
    <button type="button" onclick={() => (shown += AT_ONCE)}>{t.games.more}</button>
  {/if}
{/if}

<style>
  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
  }
</style>
