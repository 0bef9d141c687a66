<script lang="ts">
  import type { Component } from "svelte";
  import Play from "./play/Play.svelte";
  import { type Route, route } from "./state/route.svelte";
  import { theme } from "./state/settings.svelte";
  import { t } from "./text";
  import Header from "./ui/Header.svelte";
  import Notices from "./ui/Notices.svelte";
  import Page from "./ui/Page.svelte";

  type Screen = Promise<{ default: Component<{ route: Route }> | Component<Record<string, never>> }>;

  /** All but the board itself load when they are first opened. */
  const SCREENS = new Map<string, () => Screen>([
    ["learn", () => import("./learn/Learn.svelte")],
    ["rules", () => import("./learn/Rules.svelte")],
    ["games", () => import("./play/Games.svelte")],
    ["analysis", () => import("./analysis/AnalysisPage.svelte")],
    ["review", () => import("./review/ReviewPage.svelte")],
    ["puzzles", () => import("./puzzles/Puzzles.svelte")],
    ["friend", () => import("./online/Invite.svelte")],
    ["g", () => import("./online/OnlinePage.svelte")],
  ]);

  const here = $derived(route());
  const load = $derived(SCREENS.get(here.page));
  let main: HTMLElement;
  let hasMoved = false;

  $effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme();
    const colour = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  });

  // A new screen is read from its start, as a new page would be.
  $effect(() => {
    if (here && hasMoved) main.focus();
    hasMoved = true;
  });
</script>

<Header />
<main bind:this={main} tabindex="-1">
  {#key here}
    {#if load}
      {#await load() then screen}
        {const Shown = $derived(screen.default as Component<{ route: Route }>)}
        <Shown route={here} />
      {:catch}
        <Page title={t.app.name}>
          <p class="problem">{t.app.cannotLoad}</p>
          <button type="button" onclick={() => location.reload()}>{t.app.retry}</button>
        </Page>
      {/await}
    {:else if here.page === "" || here.page === "play"}
      <Play />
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
