<!-- The page at `#/learn`, which lists the lessons, or at `#/learn/NAME`, which is one of them. -->
<script lang="ts">
  import { browser } from "../browser";
  import type { Route } from "../state/route.svelte";
  import { t } from "../text";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import Lesson from "./Lesson.svelte";
  import { LESSON_NAMES } from "./lessons";
  import { finishedLessons } from "./progress";

  const { route }: { route: Route } = $props();
  const lesson = $derived(LESSON_NAMES.find((name) => name === route.parts[0]));
  const finished = finishedLessons(browser.persistence);
  const firstUnfinished = LESSON_NAMES.find((name) => !finished.includes(name));
</script>

{#if lesson}
  <Lesson {lesson} />
{:else}
  <Page title={t.learn.title}>
    <p>{t.learn.introduction}</p>
    <ol class="plain">
      {#each LESSON_NAMES as name, index (name)}
        <li>
          <a class={["button", { primary: name === firstUnfinished }]} href="#/learn/{name}">
            <span>{t.learn.numbered(index + 1, t.learn.lessons[name])}</span>
            {#if finished.includes(name)}
              <Icon name="check" /><span class="unseen">{t.learn.done}</span>
            {/if}
          </a>
        </li>
      {/each}
    </ol>
    <h2>{t.learn.wordsTitle}</h2>
    <dl>
      {#each t.learn.words as { word, meaning } (word)}
        <dt lang="yo">{word}</dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </Page>
{/if}

<style>
  ol {
    display: grid;
    gap: 0.4rem;
  }
  a {
    display: flex;
  }
  a > span:first-child {
    flex: 1;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr 1.4fr;
    gap: 0.3rem 1rem;
    margin: 0;
  }
  dt {
    font-weight: 700;
  }
  dd {
    margin: 0;
  }
</style>
