<!-- The end of a game on this device: the score, what decided it, and what to do next. -->
<script lang="ts">
  import { browser } from "../browser";
  import { bySide } from "../core/game";
  import type { Side } from "../core/wire";
  import { endingStory, resultText } from "../game/commentary";
  import { titleOf } from "../game/rule-sets";
  import { linkTo } from "../state/link";
  import { absoluteUrl } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/later";
  import { personOrSide } from "../text/player";
  import Dialog from "../ui/Dialog.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import { championText, decidingMoment, matchText, otherLevel } from "./ending";
  import type { LocalGame } from "./local-game.svelte";
  import { playersOf } from "./players";
  import { setupOf } from "./saved";

  const { local, near }: { local: LocalGame; near: Side } = $props();
  const { saved, display, series, match } = $derived(local);
  const { view } = $derived(display);
  const players = $derived(playersOf(saved));
  const winner = $derived(view.outcome?.winner);
  const honours = $derived(
    t.paragraph([match ? matchText(match, players) : "", championText(series, players)]),
  );
  const offered = $derived(otherLevel(saved, series, match));
  /** To whoever is sent the link, "you" would mean themselves. */
  const namedPlayers = $derived(
    bySide((side) => (players[side].kind === "you" ? personOrSide(settings.name, side) : players[side])),
  );
  let isSharing = $state(false);
</script>

<div class={["card", { won: winner && winner !== saved.computer }]}>
  <h2>{resultText(view, players)}</h2>
  <p class="honours" role="status">{honours}</p>
  <p class="story">
    {t.paragraph([decidingMoment(view, players, browser.rules), endingStory(view, players)])}
  </p>
  <div class="steps">
    <button type="button" class={{ primary: !offered?.isAdvised }} onclick={() => local.startNext()}>
      {match && !match.isDecided ? t.ending.nextGame : t.ending.again}
    </button>
    {#if offered}
      {const { level, isAdvised } = $derived(offered)}
      <button
        type="button"
        class={{ primary: isAdvised }}
        onclick={() => local.startNew({ ...setupOf(saved), level })}
      >
        {t.ending.tryLevel(level)}
      </button>
    {/if}
    <a class="button" href={linkTo("review", { game: saved.game, near, players })}>{t.thisGame.review}</a>
    <button type="button" onclick={() => (isSharing = true)}>{t.ending.share}</button>
  </div>
</div>

{#if isSharing}
  <Dialog title={t.link.title} onclose={() => (isSharing = false)}>
    <ShareLink
      label={t.ending.shareLabel}
      url={absoluteUrl(linkTo("review", { game: saved.game, near, players: namedPlayers }))}
      message={t.ending.shareText(titleOf(saved.game.rules), resultText(view, namedPlayers))}
    />
  </Dialog>
{/if}

<style>
  .card {
    position: relative;
    display: grid;
    gap: 0.3rem;
    padding: 0.6rem;
    font-size: 1rem;
    overflow: hidden;
  }
  .won {
    padding-top: 1.1rem;
    border-color: var(--wood);
  }
  /* The board's own border of triangles. */
  .won::before {
    content: "";
    position: absolute;
    inset: 0 0 auto;
    height: 0.7rem;
    background:
      conic-gradient(from -45deg at 50% 100%, var(--wood) 90deg, var(--ring) 0) center / 1.4rem 100%;
  }
  h2 {
    font-size: clamp(1.4rem, 5vh, 2.2rem);
    line-height: 1.1;
  }
  .won h2,
  .honours {
    color: var(--accent);
    font-weight: 700;
  }
  .story {
    font-size: 0.92rem;
  }
  .steps {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    margin-top: 0.25rem;
  }
  .steps > * {
    flex: 1 1 auto;
    padding: 0 0.6rem;
  }
  /* The step that is advised comes first, and has a row to itself on a phone. */
  .primary {
    order: -1;
    min-width: min(18rem, 100%);
  }
  @media (prefers-reduced-motion: no-preference) {
    .card {
      animation: rise 0.35s ease-out;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(1rem);
    }
  }
</style>
