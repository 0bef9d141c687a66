<!-- The frame of the app: its theme, its navigation, and the page that the address names. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { browser } from "./browser";
  import { isSeatOrEntry } from "./online/stored-names";
  import PlayPage from "./play/PlayPage.svelte";
  import { showLanguage, wantedLanguage } from "./state/language.svelte";
  import { loadPart } from "./state/load-part";
  import { currentRoute, type Route } from "./state/route.svelte";
  import { currentTheme } from "./state/settings.svelte";
  import { t } from "./text";
  import Navigation from "./ui/Navigation.svelte";
  import Notices from "./ui/Notices.svelte";
  import Page from "./ui/Page.svelte";
  import Problem from "./ui/Problem.svelte";

  type RoutedPage = Component<{ route: Route }>;
  type PageModule = { default: RoutedPage | Component<Record<string, never>> };

  /** These load when they are first opened, so that the first move comes sooner. */
  const LAZY_PAGES = new Map<string, () => Promise<PageModule>>([
    ["play", () => import("./play/PlayLink.svelte")],
    ["learn", () => import("./learn/Learn.svelte")],
    ["rules", () => import("./learn/Rules.svelte")],
    ["games", () => import("./games/Games.svelte")],
    ["analysis", () => import("./analysis/AnalysisPage.svelte")],
    ["studies", () => import("./analysis/Studies.svelte")],
    ["review", () => import("./review/ReviewPage.svelte")],
    ["puzzles", () => import("./puzzles/PuzzlesPage.svelte")],
    ["solved", () => import("./solved/Solved.svelte")],
    ["train", () => import("./train/TrainPage.svelte")],
    ["progress", () => import("./progress/Progress.svelte")],
    ["backup", () => import("./backup/Backup.svelte")],
    ["friend", () => import("./online/FriendPage.svelte")],
    ["g", () => import("./online/OnlinePage.svelte")],
    ["watch", () => import("./online/OnlinePage.svelte")],
    ["events", () => import("./competitions/Competitions.svelte")],
    ["join", () => import("./competitions/Competitions.svelte")],
    ["e", () => import("./competitions/CompetitionPage.svelte")],
  ]);
  /** Where a device may be about to get its first seat. */
  const SEATING_PAGES = ["g", "e"];

  const route = $derived(currentRoute());
  const isHome = $derived(route.page === "play" && route.query.toString() === "");
  const loadPage = $derived(LAZY_PAGES.get(route.page));
  let main: HTMLElement;
  let previousRoute: Route | null = null;

  $effect(() => {
    const root = document.documentElement;
    root.dataset.theme = currentTheme();
    const pageColour = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", pageColour);
  });

  $effect(() => {
    showLanguage(wantedLanguage());
  });

  // A screen reader starts each new page from its top, as it would after a real navigation.
  $effect(() => {
    if (previousRoute) main.focus();
    previousRoute = route;
  });

  // Online play goes on whichever page is open. A device that has never played online loads none of it.
  $effect(() => {
    if (!SEATING_PAGES.includes(route.page) && !browser.persistence.texts.names().some(isSeatOrEntry)) return;
    const visit = new AbortController();
    loadPart(import("./online/background")).then((online) => online?.attendToOnlinePlay(visit.signal));
    return () => visit.abort();
  });
</script>

<Navigation />
<main bind:this={main} tabindex="-1" data-takes-focus>
  <Notices />
  {#key route}
    {#if isHome}
      <PlayPage {route} />
    {:else if loadPage}
      {#await loadPage() then pageModule}
        {const LoadedPage = $derived(pageModule.default as RoutedPage)}
        <LoadedPage {route} />
      {:catch}
        <Page title={t.app.name}>
          <p class="problem">{t.app.cannotLoad}</p>
          <button type="button" onclick={() => location.reload()}>{t.app.retry}</button>
        </Page>
      {/await}
    {:else}
      <Problem title={t.app.name} problem={t.app.noSuchPage} />
    {/if}
  {/key}
</main>

<style>
  main {
    display: grid;
    grid-area: main;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    outline: none;
  }
</style>
