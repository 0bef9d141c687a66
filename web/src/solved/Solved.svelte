<!-- The page at `#/solved`: the result, the rules that it holds for, and how it is known. -->
<script lang="ts">
  import { USUAL_RULES } from "../core/game";
  import type { Route } from "../state/route.svelte";
  import { t } from "../text/later";
  import Page from "../ui/Page.svelte";
  import Families from "./Families.svelte";
  import Openings from "./Openings.svelte";
  import PerfectGame from "./PerfectGame.svelte";

  const { route }: { route: Route } = $props();
</script>

<Page title={t.solved.title}>
  <p><b>{t.solved.headline}</b> {t.solved.meaning}</p>
  <a class="button primary" href="#/train">{t.train.title}</a>

  <h2>{t.solved.openings}</h2>
  <p>{t.solved.aboutOpenings}</p>
  <Openings query={route.query} />

  <h2>{t.solved.perfectGame}</h2>
  <p>{t.solved.aboutPerfectGame}</p>
  <PerfectGame />

  <h2>{t.solved.howKnown}</h2>
  {#each t.solved.method as paragraph (paragraph)}
    <p>{paragraph}</p>
  {/each}

  <h2>{t.solved.whichRules}</h2>
  <ul>
    {#each t.solved.rules as rule (rule)}
      <li>{rule}</li>
    {/each}
  </ul>
  <p><a href="#/rules/{USUAL_RULES}">{t.solved.fullRules}</a></p>

  <h2>{t.solved.otherRules}</h2>
  <p>{t.solved.aboutOtherRules}</p>
  <Families />
</Page>

<style>
  ul {
    margin: 0;
    padding-inline-start: 1.2rem;
  }
</style>
