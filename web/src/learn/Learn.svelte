<script lang="ts">
  import type { Route } from "../state/route.svelte";
  import { t } from "../text";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import { LESSONS, type LessonName } from "./examples";
  import Lesson from "./Lesson.svelte";
  import { finishedLessons } from "./progress";

  const { route }: { route: Route } = $props();
  const names = Object.keys(LESSONS) as LessonName[];
  const at = $derived(names.indexOf(route.parts[0] as LessonName));
  const lesson = $derived(names[at]);
  const finished = finishedLessons();
  const next = names.find((name) => !finished.includes(name));
</script>

{#if lesson}
  <Lesson {lesson} number={at + 1} count={names.length} next={names[at + 1]} />
{:else}
  <Page title={t.learn.title}>
    <p>{t.learn.introduction}</p>
    <ol class="plain">
      {#each names as name, number (name)}
        <li>
          <a class={["button", { primary: name === next }]} href="#/learn/{name}">
            <span>{number + 1}. {t.learn.lessons[name]}</span>
            {#if finished.includes(name)}
              <Icon name="check" /><span class="unseen">{t.learn.done}</span>
            {/if}
          </a>
        </li>
      {/each}
    </ol>
    <h2>{t.learn.wordsTitle}</h2>
    <dl>
      {#each t.learn.words as [word, meaning] (word)}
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
