<!-- A first visit: what this is, and which ayò the visitor plays. One tap starts that game. -->
<script lang="ts">
  import { AYO_GAMES } from "../game/ayo-games";
  import { AYO_CAPTURES } from "../game/examples";
  import { titleOf } from "../game/rule-sets";
  import { tabTitle, waiting } from "../state/waiting.svelte";
  import { t } from "../text";
  import LanguageButtons from "../ui/LanguageButtons.svelte";
  import MovingPicture from "./MovingPicture.svelte";

  const { onchoose }: { onchoose: (rules: string) => void } = $props();
</script>

<svelte:head><title>{waiting.moves ? tabTitle(t.pages.play) : t.app.name}</title></svelte:head>

<div class="welcome">
  <div>
    <div class="title">
      <h1 lang="yo">{t.welcome.title}</h1>
      <div class="languages"><LanguageButtons asLinks /></div>
    </div>
    <p>{t.welcome.about}</p>
  </div>
  <h2>{t.welcome.question}</h2>
  <div class="games">
    {#each AYO_GAMES as game (game)}
      <button type="button" onclick={() => onchoose(game)}>
        <span>{t.welcome.captures[game]} <span class="faint">{titleOf(game)}</span></span>
        <MovingPicture game={AYO_CAPTURES[game]} />
      </button>
    {/each}
  </div>
  <p class="links">
    <a href="#/learn">{t.welcome.learnFirst}</a>
    <a href="#/rules/oware">{t.welcome.otherGames}</a>
  </p>
</div>

<style>
  .welcome {
    display: flex;
    flex-direction: column;
    gap: min(1.2rem, 1.2vh);
    padding: 0.4rem 0.8rem;
    text-align: center;
    overflow-y: auto;
  }
  /* Unlike `justify-content`, these leave the top in reach when it overflows. */
  .welcome > :first-child {
    margin-top: auto;
  }
  .welcome > :last-child {
    margin-bottom: auto;
  }
  .title {
    display: grid;
    grid-template-columns: 1fr auto minmax(max-content, 1fr);
    gap: 0.4rem;
    align-items: center;
    max-width: 34rem;
    margin: 0 auto;
  }
  .languages {
    display: grid;
    justify-self: end;
    font-size: 0.85rem;
  }
  h1 {
    grid-column: 2;
    font: 700 clamp(1.7rem, 6vh, 3.4rem) / 1.25 var(--sans);
  }
  p {
    line-height: 1.25;
  }
  h2 {
    color: var(--accent);
    font-size: clamp(1.4rem, 4vh, 2.2rem);
  }
  .games {
    display: grid;
    grid-template-columns: min(26rem, 100%);
    gap: 0.45rem;
    justify-content: center;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    align-content: space-between;
    padding: 0.3rem 0.7rem 0.5rem;
  }
  button > span {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: baseline;
    justify-content: space-between;
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2rem;
    justify-content: center;
    font-size: 0.92rem;
    line-height: 1.7;
  }
  @media (orientation: landscape) {
    .games {
      grid-template-columns: repeat(3, minmax(0, 26rem));
    }
    button > span {
      flex-direction: column;
      align-items: center;
      line-height: 1.2;
    }
  }
</style>
