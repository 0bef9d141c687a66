<!-- The links to the pages. On a phone, the main ones lie under the thumb and the rest are in the menu. -->
<script lang="ts">
  import { loadPart } from "../state/load-part";
  import { currentRoute, type Route } from "../state/route.svelte";
  import { waiting } from "../state/waiting.svelte";
  import { t } from "../text";
  import Icon from "./Icon.svelte";

  const MAIN_PAGES = ["play", "learn", "puzzles", "progress"] as const;
  const WIDE_SCREEN_PAGES = ["friend", "events", "analysis", "games", "rules"] as const;

  let menu: typeof import("./Menu.svelte") | null = $state.raw(null);
  /** The menu closes by itself when the route changes, as on Back. */
  let openedAt: Route | null = $state.raw(null);
  const route = $derived(currentRoute());

  async function openMenu(): Promise<void> {
    openedAt = route;
    menu ??= await loadPart(import("./Menu.svelte"));
  }
</script>

<header>
  <a class="name" href="#/play">{t.app.name}</a>
  <nav aria-label={t.app.pages}>
    {#each MAIN_PAGES as page (page)}
      <a href="#/{page}" aria-current={page === route.page ? "page" : undefined}>
        <Icon name={page} />{t.pages[page]}
      </a>
    {/each}
    {#each WIDE_SCREEN_PAGES as page (page)}
      <a class="wide" href="#/{page}" aria-current={page === route.page ? "page" : undefined}>
        {t.pages[page]}
      </a>
    {/each}
    <button type="button" class={{ waiting: waiting.moves > 0 && route.page !== "g" }} onclick={openMenu}>
      <Icon name="menu" />{t.app.menu}
    </button>
  </nav>
</header>

{#if menu && openedAt === route}
  <menu.default onclose={() => (openedAt = null)} />
{/if}

<style>
  header {
    grid-area: navigation;
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  nav {
    --largest-label: 4.2vw;
    display: flex;
  }
  /* Translations are longer. */
  nav:not(:lang(en)) {
    --largest-label: 3.5vw;
  }
  nav a,
  button {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 48px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--faint);
    /* Five labels must fit across a phone, however large its text. */
    font-size: min(0.75rem, var(--largest-label));
    font-weight: 700;
    line-height: 1.2;
    text-decoration: none;
    white-space: nowrap;
    outline-offset: -3px;
  }
  nav a[aria-current] {
    color: var(--accent);
    box-shadow: 0 3px var(--accent) inset;
  }
  /* A dot, since My games is in the menu. */
  .waiting {
    background: radial-gradient(
      circle at calc(50% + 1.1rem) 0.55rem,
      var(--bad) 0.28rem,
      transparent 0.33rem
    );
  }
  .name,
  nav .wide {
    display: none;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    header {
      border-top: 0;
      border-right: 1px solid var(--line);
    }
    nav {
      flex-direction: column;
      width: 60px;
      height: 100%;
    }
    nav a,
    button {
      font-size: 12px;
    }
    nav a[aria-current] {
      box-shadow: -3px 0 var(--accent) inset;
    }
  }
  @media (min-width: 900px) and (min-height: 501px) {
    header {
      display: flex;
      gap: 1.2rem;
      align-items: center;
      padding: 0 2.5vw;
      border-top: 0;
      border-bottom: 1px solid var(--line);
      background: none;
    }
    .name {
      display: block;
      flex: none;
      color: var(--ink);
      font: italic 700 1.7rem var(--serif);
      text-decoration: none;
    }
    nav {
      flex: 1;
      flex-wrap: wrap;
    }
    nav a,
    nav .wide,
    button {
      display: flex;
      flex: none;
      flex-direction: row;
      gap: 0.3rem;
      min-height: 3.2rem;
      padding: 0 0.6rem;
      color: var(--ink);
      font-size: 1rem;
    }
    nav a :global(svg) {
      display: none;
    }
    nav a[aria-current] {
      box-shadow: 0 -3px var(--accent) inset;
    }
    button {
      margin-left: auto;
    }
  }
</style>
