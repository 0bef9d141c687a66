<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Steps from "../analysis/Steps.svelte";
  import type { Marks } from "../board/marks";
  import { Scene } from "../board/scene.svelte";
  import { outlook } from "../board/story";
  import { bySide, letter, sideOf, upTo, withMoves } from "../core/game";
  import type { Valued } from "../core/wire";
  import { type Linked, linkTo } from "../state/link";
  import { t } from "../text";
  import Scores from "../ui/Scores.svelte";
  import Table from "../ui/Table.svelte";
  import Tool from "../ui/Tool.svelte";
  import { advice } from "./advice";
  import Graph from "./Graph.svelte";
  import { Reviewer } from "./reviewer.svelte";
  import Summary from "./Summary.svelte";

  /** A try that is within this many seeds of the best is as good, since estimates are not exact. */
  const CLOSE_ENOUGH = 0.75;

  const { linked }: { linked: Linked } = $props();
  const { game, near = "south", ...given } = untrack(() => linked);
  const names = bySide((side) => given[side] ?? t.sides[side]);
  const [reviewer, scene] = [new Reviewer(game), new Scene(game)];
  onMount(() => {
    reviewer.run();
    return () => reviewer.stop();
  });

  /** The board shows the position before this move. */
  let ply = $state(game.moves.length);
  let attempt = $state.raw<Valued | "choosing" | null>(null);
  const judged = $derived(reviewer.judgements[ply]);
  const tried = $derived(attempt === "choosing" ? null : attempt);
  const isFound = $derived(tried && judged ? judged.best.value - tried.value < CLOSE_ENOUGH : false);
  const nextMistake = $derived.by(() => {
    const mistakes = reviewer.judgements.flatMap((it, at) => (it?.severity ? at : []));
    return mistakes.find((at) => at > ply) ?? mistakes[0];
  });

  const marks: Marks = $derived.by(() => {
    if (!judged || tried) return {};
    const { played, best, severity } = judged;
    const shown: Marks = {
      [played.hole]: { kind: severity ? "bad" : "end", text: t.review.played, words: t.review.played },
    };
    if (severity && !attempt)
      shown[best.hole] = { kind: "good", ring: true, text: t.review.better, words: t.review.better };
    return shown;
  });

  const [prompt, story]: [string, string | undefined] = $derived.by(() => {
    if (!judged) return [scene.view.outcome ? "" : t.play.toMove(names[scene.view.turn]), undefined];
    const { played, loss, exact, severity } = judged;
    const [move, side] = [letter(played.hole), sideOf(played.hole)];
    const after = (it: Valued): string =>
      t.review.after(letter(it.hole), outlook(it.value, it.exact, side, names));
    if (tried) return [isFound ? t.review.found : t.review.notBest, after(tried)];
    if (attempt) return [t.review.findBetter(move), ""];
    if (!severity) return [t.review.sound(ply + 1, names[side], move), after(played)];
    return [
      t.review.erred(ply + 1, names[side], move, t.review.severities[severity], Math.round(loss), exact),
      advice(upTo(game, ply), judged, names),
    ];
  });

  function goTo(to: number): void {
    const shown = to === game.moves.length ? game : upTo(game, to);
    if (to === ply + 1 && !scene.busy && !tried) scene.play(shown);
    else scene.jump(shown);
    [ply, attempt] = [to, null];
  }

  function tryAgain(): void {
    goTo(ply);
    attempt = "choosing";
  }

  function tryMove(hole: number): void {
    attempt = judged?.moves.find((it) => it.hole === hole) ?? null;
    scene.play(withMoves(upTo(game, ply), letter(hole)));
  }
</script>

<Table
  title={t.play.review}
  {scene}
  {near}
  {names}
  {marks}
  {prompt}
  {story}
  wordy
  waiting={attempt === "choosing" ? null : t.review.onlyLooking}
  onmove={tryMove}
>
  {#snippet top()}
    <Scores {scene} {near} {names} />
  {/snippet}
  {#snippet panel()}
    <Graph judgements={reviewer.judgements} {names} {ply} onchoose={goTo} />
    <div class="pair">
      <button
        type="button"
        class="primary"
        aria-disabled={nextMistake === undefined}
        onclick={() => goTo(nextMistake ?? ply)}
      >
        {t.review.nextMistake}
      </button>
      <a class="button" href={linkTo("analysis", linked)}>{t.play.analyse}</a>
    </div>
    <Summary {reviewer} moves={game.moves} {names} {ply} onchoose={goTo} />
  {/snippet}
  {#snippet tools()}
    {const canRetry = $derived(Boolean(judged?.severity) && attempt !== "choosing")}
    <Steps
      canGoBack={ply > 0}
      canGoOn={ply < game.moves.length}
      first={() => goTo(0)}
      back={() => goTo(ply - 1)}
      forward={() => goTo(ply + 1)}
      last={() => goTo(game.moves.length)}
    />
    <Tool
      icon="undo"
      label={t.learn.again}
      enabled={canRetry}
      primary={canRetry && !isFound}
      onclick={tryAgain}
    />
  {/snippet}
</Table>

<style>
  .pair {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 0.5rem;
  }
  button[aria-disabled="true"] {
    opacity: 0.4;
  }
</style>
