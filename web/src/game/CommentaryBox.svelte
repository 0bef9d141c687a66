<!-- The words under a board: what is happening during a move, and what to know once it is over. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { t } from "../text";
  import type { Players } from "../text/player";
  import { briefCaption, briefStory, latestMoves } from "./brief-commentary";
  import { type Commentary, caption, endingStory, moveStory, type Purpose, resultText } from "./commentary";
  import type { GameDisplay } from "./display.svelte";

  interface Props {
    display: GameDisplay;
    players: Players;
    commentary: Commentary;
    purpose: Purpose;
    /** Why the hole that was just pressed cannot be played. */
    refusal: string | null;
    lines?: number;
    ending?: Snippet;
    /** Whether the player has asked for the full story of each move in a game. */
    tellsAll: boolean;
  }

  let {
    display,
    players,
    commentary,
    purpose,
    refusal,
    lines = 2,
    ending,
    tellsAll = $bindable(),
  }: Props = $props();

  const { prompt, story, verdict } = $derived(commentary);
  const isAnimating = $derived(display.isAnimating);
  const isBrief = $derived(purpose === "game" && !tellsAll);
  const showsResult = $derived(
    display.view.outcome !== null && story === undefined && purpose !== "exercise",
  );
  const headline = $derived(
    refusal ?? t.paragraph([showsResult ? resultText(display.view, players) : "", prompt]),
  );

  const lastMoveStory = $derived(moveStory(display.game, display.steps, players));
  const otherStory = $derived(showsResult ? endingStory(display.view, players) : story);
  const movesStory = $derived.by(() => {
    if (purpose !== "game") return lastMoveStory;
    const tell = isBrief ? briefStory : moveStory;
    return t.paragraph(latestMoves(display, players).map(({ game, steps }) => tell(game, steps, players)));
  });

  // Captions are shorter than stories. Holding the height keeps the board still while seeds are sown.
  let height = $state(0);
  const heldHeight = $derived(isAnimating ? `${untrack(() => height)}px` : null);
</script>

<section
  class="commentary"
  tabindex="-1"
  data-takes-focus
  aria-label={t.board.commentary}
  style:--lines={tellsAll ? 2 * lines : lines}
  style:--held={heldHeight}
  bind:offsetHeight={height}
>
  {#if ending}
    {@render ending()}
  {:else if display.scene.frame && !verdict}
    <p class="headline">
      {isBrief
        ? briefCaption(display.scene.frame, players)
        : caption(display.scene.frame, display.steps, players)}
    </p>
  {:else}
    <p class={["headline", verdict, { problem: refusal, result: showsResult && !refusal }]}>{headline}</p>
    <p class="story">
      {otherStory ?? movesStory}
      {#if purpose === "game" && otherStory === undefined && movesStory}
        <button type="button" aria-expanded={tellsAll} onclick={() => (tellsAll = !tellsAll)}>
          {t.brief.how}
        </button>
      {/if}
    </p>
  {/if}
</section>
<!-- A screen reader hears each move in full as it starts, and the rest when the board is still. -->
<div class="unseen" role="status">
  <p>{lastMoveStory}</p>
  <p>{isAnimating && !verdict ? "" : t.paragraph([headline, otherStory ?? ""])}</p>
</div>

<style>
  .commentary {
    /* It grows if it must, so that no line is cut through. */
    min-height: max(var(--held, 0px), (var(--lines) + var(--spare-lines, 0)) * 1.22em + 0.4em);
    padding: 0 0.3rem;
    line-height: 1.22;
    text-align: center;
  }
  /* Translations are longer. */
  .commentary:not(:lang(en)) {
    --spare-lines: 1;
  }
  .headline {
    font-weight: 700;
  }
  .result {
    color: var(--accent);
  }
  .right {
    color: var(--good);
  }
  .wrong {
    color: var(--bad);
  }
  .story {
    font-size: 0.92em;
  }
  button {
    min-height: 1.5rem;
    padding: 0 0.4rem;
    border-radius: 0.5rem;
    color: var(--accent);
  }
  button[aria-expanded="true"] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
