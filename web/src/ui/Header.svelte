<!-- The links to the pages, and the menu. A phone shows only the menu's button. -->
<script lang="ts">
  import { currentRoute } from "../state/route.svelte";
  import { t } from "../text";
  import Dialog from "./Dialog.svelte";
  import Icon from "./Icon.svelte";
  import Settings from "./Settings.svelte";

  const PAGES = ["play", "friend", "learn", "puzzles", "analysis", "rules", "games"] as const;

  let isMenuOpen = $state(false);

  function closeMenu(): void {
    isMenuOpen = false;
  }
</script>

{#snippet links()}
  {#each PAGES as page (page)}
    <a href="#/{page}" aria-current={page === currentRoute().page ? "page" : undefined} onclick={closeMenu}
      >{t.pages[page]}</a
    >
  {/each}
{/snippet}

<header>
  <a class="name" href="#/play">{t.app.name}</a>
  <nav class="bar" aria-label={t.app.pages}>{@render links()}</nav>
  <button type="button" aria-label={t.app.menu} onclick={() => (isMenuOpen = true)}>
    <Icon name="menu" />
  </button>
</header>

{#if isMenuOpen}
  <Dialog title={t.app.name} onclose={closeMenu}>
    <nav class="tiles" aria-label={t.app.menu}>{@render links()}</nav>
    <Settings />
  </Dialog>
{/if}

<style>
  header {
    position: relative;
    z-index: 2;
    height: 0;
  }
  button {
    position: absolute;
    top: 0.15rem;
    left: 0.1rem;
    width: 2.75rem;
    padding: 0;
    border: 0;
    background: none;
  }
  .name,
  .bar {
    display: none;
  }
  nav a {
    padding: 0.6rem 0.8rem;
    border-radius: 0.7rem;
    color: var(--ink);
    font-weight: 700;
    text-decoration: none;
  }
  .tiles {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.35rem;
  }
  .tiles a {
    border: 1px solid var(--line);
    background: var(--card);
    text-align: center;
  }
  .tiles a:first-child {
    grid-column: span 2;
  }
  nav a[aria-current] {
    color: var(--accent);
    text-decoration: underline 2px;
    text-underline-offset: 0.35em;
  }
  @media (min-width: 900px) and (min-height: 501px) {
    header {
      display: flex;
      gap: 1.5rem;
      align-items: center;
      height: auto;
      padding: 0.3rem 2.5vw;
      border-bottom: 1px solid var(--line);
    }
    .name {
      display: block;
      color: var(--ink);
      font: italic 700 1.7rem var(--serif);
      text-decoration: none;
    }
    .bar {
      display: flex;
      flex: 1;
    }
    button {
      position: static;
    }
  }
</style>
