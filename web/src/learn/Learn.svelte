<!-- The page at `#/learn` or `#/learn/GAME`, which lists a game's lessons, or at `#/learn/LESSON`. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import { USUAL_RULES } from "../core/game";
  import AyoTabs from "../game/AyoTabs.svelte";
  import { isAyoGame, nearestAyoGame } from "../game/ayo-games";
  import { ownRules } from "../game/own-rules";
  import { titleOf, variantOf } from "../game/rule-sets";
  import type { Route } from "../state/route.svelte";
  import { t } from "../text/later";
  import { dueMisses } from "../train/misses";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import { startFirstGame } from "./first-game";
  import Lesson from "./Lesson.svelte";
  import { COURSES, type LessonName } from "./lessons";
  import { finishedLessons } from "./progress";

  const { route }: { route: Route } = $props();
  const asked = untrack(() => route.parts[0]);
  const lesson = Object.values<LessonName[]>(COURSES)
    .flat()
    .find((name) => name === asked);

  const course = isAyoGame(asked) ? asked : nearestAyoGame(variantOf(ownRules()));
  const lessons: LessonName[] = COURSES[course];
  const finished = finishedLessons(browser.persistence);
  const firstUnfinished = lessons.find((name) => !finished.includes(name));
  const missesDue = dueMisses(browser, new Date()).length;
</script>

{#if lesson}
  <Lesson {lesson} />
{:else}
  <Page title={t.learn.title}>
    <AyoTabs current={course} addressOf={(game) => `#/learn/${game}`} />
    <p>{t.learn.introduction(lessons.length)} {course === "twos-and-threes" ? t.learn.servesOware : ""}</p>
    <ol class="plain">
      {#each lessons as name, index (name)}
        <li>
          <a class={["button", { primary: name === firstUnfinished }]} href="#/learn/{name}">
            <span>{t.learn.numbered(index + 1, t.lessons.titles[name])}</span>
            {#if finished.includes(name)}
              <Icon name="check" /><span class="unseen">{t.learn.done}</span>
            {/if}
          </a>
        </li>
      {/each}
    </ol>
    <div class="tiles">
      <button type="button" class={{ primary: !firstUnfinished }} onclick={() => startFirstGame(course)}>
        {t.learn.firstGame}
      </button>
      <a class="button" href="#/rules/{course}">{t.rules.of(titleOf(course))}</a>
    </div>
    {#if course === USUAL_RULES}
      <h2>{t.solved.title}</h2>
      <p>{t.solved.invitation}</p>
      <div class="tiles">
        <a class="button" href="#/solved">{t.pages.solved}</a>
        <a class="button" href="#/train">{t.train.withMissesDue(missesDue)}</a>
      </div>
    {/if}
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
  li a {
    display: flex;
    text-align: start;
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
