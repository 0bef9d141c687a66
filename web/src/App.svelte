<!-- The frame of the app: its theme, its header, and the page that the address names. -->
<script lang="ts">
  import type { Component } from "svelte";
  import Play from "./play/Play.svelte";
  import { currentRoute, type Route } from "./state/route.svelte";
  import { currentTheme } from "./state/settings.svelte";
  import { loadAllMessages, t } from "./text";
  import Header from "./ui/Header.svelte";
  import Notices from "./ui/Notices.svelte";
  import Page from "./ui/Page.svelte";

  type RoutedPage = Component<{ route: Route }>;
  type PageModule = { default: RoutedPage | Component<Record<string, never>> };

  /** Every page but Play loads when it is first opened, so that the first move comes sooner. */
  const LAZY_PAGES = new Map<string, () => Promise<PageModule>>([
    ["learn", () => import("./learn/Learn.svelte")],
    ["rules", () => import("./learn/Rules.svelte")],
    ["games", () => import("./games/Games.svelte")],
    ["analysis", () => import("./analysis/AnalysisPage.svelte")],
    ["review", () => import("./review/ReviewPage.svelte")],
    ["puzzles", () => import("./puzzles/Puzzles.svelte")],
    ["friend", () => import("./online/NewOnlineGame.svelte")],
    ["g", () => import("./online/OnlinePage.svelte")],
  ]);

  const route = $derived(currentRoute());
  const loadPage = $derived(LAZY_PAGES.get(route.page));
  let main: HTMLElement;
  let previousRoute: Route | null = null;

  $effect(() => {
    const root = document.documentElement;
    root.dataset.theme = currentTheme();
    const pageColour = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", pageColour);
  });

  // A screen reader starts each new page from its top, as it would after a real navigation.
  $effect(() => {
    if (previousRoute) main.focus();
    previousRoute = route;
  });
</script>

<Header />
<main bind:this={main} tabindex="-1">
  {#key route}
    {#if route.page === "play"}
      <Play />
    {:else if loadPage}
      {#await Promise.all([loadPage(), loadAllMessages()]) then [pageModule]}
        {const LoadedPage = $derived(pageModule.default as RoutedPage)}
        <LoadedPage {route} />
      {:catch}
        <Page title={t.app.name}>
          <p class="problem">{t.app.cannotLoad}</p>
          <button type="button" onclick={() => location.reload()}>{t.app.retry}</button>
        </Page>
      {/await}
    {:else}
      <Page title={t.app.name}>
        <p class="problem">{t.app.noSuchPage}</p>
        <a href="#/play">{t.pages.play}</a>
      </Page>
    {/if}
  {/key}
  <Notices />
</main>

<style>
  main {
    --menu-room: 2.9rem;
    outline: none;
  }
  @media (min-width: 900px) and (min-height: 501px) {
    main {
      --menu-room: 0.4rem;
    }
  }
</style>
