<!-- The projector's page. It fills the screen, turns its own slides, and can be held on one view. -->
<script lang="ts">
  import { browser } from "../../browser";
  import type { CompetitionView } from "../../generated/server";
  import { t } from "../../text/later";
  import LanguageButtons from "../../ui/LanguageButtons.svelte";
  import Bracket from "../Bracket.svelte";
  import JoinPoster from "../JoinPoster.svelte";
  import Pairings from "../Pairings.svelte";
  import Standings from "../Standings.svelte";
  import { termsText } from "../terms-text";
  import { entrantsOf, progressText } from "../view";
  import { withoutNavigation } from "../without-navigation";
  import LiveBoard from "./LiveBoard.svelte";
  import { slidesOf, usualSlides, type View } from "./slides";
  import Winners from "./Winners.svelte";

  // In milliseconds.
  const TIME_PER_SLIDE = 8000;
  const TIME_FOR_BOARDS = 20_000;

  const { competition, isLost }: { competition: CompetitionView; isLost: boolean } = $props();
  const allSlides = $derived(slidesOf(competition));
  const views = $derived([...new Set(allSlides.map(({ view }) => view))]);
  /** Null while the page chooses. */
  let chosen: View | null = $state(null);
  const chosenSlides = $derived(allSlides.filter(({ view }) => view === chosen));
  const slides = $derived(chosenSlides.length > 0 ? chosenSlides : usualSlides(competition, allSlides));

  const roundCount = $derived(competition.rounds.length);
  let position = $state(0);
  const slide = $derived(slides[position] ?? slides[0]);
  const timeShown = $derived(slide?.view === "boards" ? TIME_FOR_BOARDS : TIME_PER_SLIDE);
  const hasSeveral = $derived(slides.length > 1);
  const pages = $derived(slides.filter(({ view }) => view === slide?.view));

  // A new round starts from the first slide.
  $effect(() => {
    if (roundCount > 0) position = 0;
  });

  $effect(() => {
    const shown = position;
    if (hasSeveral) return browser.timer.after(timeShown, () => showSlideAfter(shown));
  });

  function showSlideAfter(shown: number): void {
    position = shown + 1 < slides.length ? shown + 1 : 0;
  }

  function choose(view: View | null): void {
    chosen = view;
    position = 0;
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === "ArrowRight") showSlideAfter(position);
    if (key === "ArrowLeft") position = position > 0 ? position - 1 : slides.length - 1;
  }
</script>

<svelte:head><title>{t.app.titled(competition.terms.name, 0)}</title></svelte:head>
<svelte:window {onkeydown} />

<div class="hall" {@attach withoutNavigation}>
  <div class="top">
    <h1><bdi>{competition.terms.name}</bdi></h1>
    <h2 class={{ problem: isLost }}>{isLost ? t.online.connection.lost : progressText(competition)}</h2>
  </div>
  <div class={["slide", slide?.view, { large: slide?.view === "bracket" && slide.columns.length < 4 }]}>
    {#if slide?.view === "join"}
      <JoinPoster {competition} />
      <p class="terms">{termsText(competition.terms)}</p>
    {:else if slide?.view === "winners"}
      <Winners lines={slide.lines} entrants={entrantsOf(competition)} />
    {:else if slide?.view === "pairings"}
      <Pairings matches={slide.matches} entrants={entrantsOf(competition)} showsDetails={false} />
    {:else if slide?.view === "standings"}
      <Standings {competition} lines={slide.lines} />
    {:else if slide?.view === "bracket"}
      <Bracket {competition} columns={slide.columns} firstRound={slide.firstRound} />
    {:else if slide?.view === "boards"}
      <div class="grid of-{slide.matches.length}">
        {#each slide.matches as { games, board } (games.join())}
          <LiveBoard gameId={games.at(-1) ?? ""} board={board ?? 0} />
        {/each}
      </div>
    {/if}
  </div>
  <div class="foot tabs">
    <button type="button" aria-current={chosen === null} onclick={() => choose(null)}>
      {t.competitions.hallViews.all}
    </button>
    {#each views as view (view)}
      <button type="button" aria-current={chosen === view} onclick={() => choose(view)}>
        {t.competitions.hallViews[view]}
      </button>
    {/each}
    {#if document.fullscreenEnabled}
      <button type="button" onclick={() => document.documentElement.requestFullscreen()}>
        {t.competitions.fullScreen}
      </button>
    {/if}
    <LanguageButtons />
    <a class="button" href="#/e/{competition.id}">{t.app.close}</a>
    {#if slide && pages.length > 1}
      <p>{t.competitions.pageOf(pages.indexOf(slide) + 1, pages.length)}</p>
    {/if}
  </div>
</div>

<style>
  :global(body.without-navigation > header) {
    display: none;
  }
  .hall {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 1vh;
    padding: 1.5vh 3vw;
    font-size: min(4.6vh, 3.2vw);
  }
  .top {
    display: flex;
    gap: 1em;
    align-items: baseline;
    justify-content: space-between;
    white-space: nowrap;
  }
  h1,
  h2 {
    font: 700 1.15em / 1.3 var(--sans);
    overflow: hidden;
    text-overflow: ellipsis;
  }
  h2 {
    flex: none;
  }
  h2:not(.problem) {
    color: var(--accent);
  }
  .slide {
    overflow: hidden;
  }
  .join {
    display: grid;
    gap: 0.6em;
    align-content: center;
    text-align: center;
  }
  .terms,
  .join :global(.problem) {
    font-size: 0.65em;
  }
  .bracket {
    font-size: 0.68em;
  }
  .large {
    font-size: min(1em, 2.5vw);
  }
  /* Every line is one line high, so that a slide always fits. */
  .slide :global(td) {
    padding-block: 0.17em;
  }
  .slide :global(.figures td.name) {
    max-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .slide :global(.figures th) {
    padding-inline: 0.8em;
    font-size: 0.6em;
    white-space: nowrap;
  }
  .slide :global(.figures th.name) {
    padding-inline: 0.4em;
  }
  .slide :global(.figures small) {
    display: inline;
    white-space: nowrap;
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5em 1em;
    height: 100%;
    font-size: 0.85em;
  }
  .of-1 {
    grid-template-columns: min(100%, 160vh);
    justify-content: center;
    font-size: 1.1em;
  }
  .of-2,
  .of-3,
  .of-4 {
    grid-template-columns: repeat(2, min(48%, 66vh));
    justify-content: space-evenly;
  }
  .foot {
    align-items: center;
  }
  .foot > p {
    min-height: 0;
    margin-left: auto;
    font-size: 0.8em;
  }
</style>
