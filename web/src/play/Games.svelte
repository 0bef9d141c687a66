<script lang="ts">
  import { result } from "../board/story";
  import { explain, view } from "../core/rules";
  import OnlineGames from "../online/OnlineGames.svelte";
  import { linkTo } from "../state/link";
  import { go } from "../state/route.svelte";
  import { t } from "../text";
  import Page from "../ui/Page.svelte";
  import { download, sheetOf } from "./export";
  import { current, makeCurrent, namesOf, nearSide, past, type Saved } from "./saved";

  const AT_ONCE = 20;

  const playing = current.read();
  const earlier = past.all().filter((it) => it.id !== playing?.id);
  earlier.sort((first, second) => second.started - first.started);
  let games = $state.raw(playing?.game.moves ? [playing, ...earlier] : earlier);
  let shown = $state(AT_ONCE);
  let doomed: Saved | null = $state.raw(null);

  const sheet = (it: Saved): ReturnType<typeof sheetOf> => sheetOf(it.game, namesOf(it), it.started);

  function resume(saved: Saved): void {
    makeCurrent(saved);
    go("#/play");
  }

  function remove(saved: Saved): void {
    if (doomed === saved) {
      past.of(saved.id).remove();
      games = games.filter((it) => it !== saved);
    }
    doomed = saved;
  }
</script>

<Page title={t.pages.games}>
  <OnlineGames />
  <h2>{t.games.onDevice}</h2>
  {#if games.length}
    <ul class="plain stack">
      {#each games.slice(0, shown) as saved (saved.id)}
        {const names = $derived(namesOf(saved))}
        {const state = $derived(view(saved.game))}
        <li class="card stack">
          <p>
            <b>{t.games.versus(names.south, names.north)}</b>
            {result(state, names) || t.play.toMove(names[state.turn])}
            <br>
            <span class="faint"
              >{t.games.about(
                t.fromLibrary(explain(saved.game.rules).title),
                saved.game.moves.length,
                saved.started,
              )}</span
            >
          </p>
          <div class="row">
            <button type="button" onclick={() => resume(saved)}>{t.games.open}</button>
            <a class="button" href={linkTo("review", { game: saved.game, near: nearSide(saved), ...names })}
              >{t.play.review}</a
            >
            {#if saved !== playing}
              <button type="button" onclick={() => remove(saved)}>
                {doomed === saved ? t.games.reallyDelete : t.games.delete}
              </button>
            {/if}
          </div>
        </li>
      {/each}
    </ul>
    <div class="row">
      {#if shown < games.length}
        <button type="button" onclick={() => (shown += AT_ONCE)}>{t.games.more}</button>
      {/if}
      <button type="button" onclick={() => download(games.map(sheet))}>{t.games.exportAll}</button>
    </div>
  {:else}
    <p>{t.games.none} <a href="#/play">{t.pages.play}</a></p>
  {/if}
</Page>
