<!-- The ways to train, and how many missed positions are waiting. -->
<script lang="ts">
  import { browser } from "../browser";
  import { SIDES } from "../core/game";
  import { t } from "../text/later";
  import Page from "../ui/Page.svelte";
  import { dueMisses, laterMissCount } from "./misses";

  const today = new Date();
  const dueCount = dueMisses(browser, today).length;
  const laterCount = laterMissCount(browser.persistence, today);
</script>

<Page title={t.train.title}>
  <p>{t.train.introduction}</p>
  {#each SIDES as side (side)}
    <section class="card stack">
      <p>{t.train.about[side]}</p>
      <a class={["button", { primary: side === "south" && dueCount === 0 }]} href="#/train/{side}">
        {t.train.start[side]}
      </a>
    </section>
  {/each}
  <section class="card stack">
    <p>{t.train.waiting(dueCount, laterCount)}</p>
    {#if dueCount > 0}
      <a class="button primary" href="#/train/missed">{t.train.startMissed}</a>
    {/if}
  </section>
  <p><a href="#/solved">{t.solved.link}</a></p>
</Page>
