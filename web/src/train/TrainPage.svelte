<!-- The page at `#/train`: a choice of training, or the one that its address names. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import { newGame, USUAL_RULES, withMoves } from "../core/game";
  import { loadPart } from "../state/load-part";
  import type { Route } from "../state/route.svelte";
  import { t } from "../text/later";
  import Problem from "../ui/Problem.svelte";
  import { readTrainingAddress, type TrainingRequest } from "./address";
  import { Coach } from "./coach";
  import { dueMisses } from "./misses";
  import { loadRepertoire, type Repertoire } from "./repertoire";
  import TrainChoice from "./TrainChoice.svelte";
  import Trainer from "./Trainer.svelte";
  import { Training } from "./training.svelte";

  const { route }: { route: Route } = $props();
  const address = untrack(() => readTrainingAddress(route, browser.rules));
  const request = address && "request" in address ? address.request : null;
  const start = newGame(USUAL_RULES);
  /** The missed positions that have been opened. One that is passed over stays due for the next visit. */
  const opened: string[] = [];
  let repertoire: Repertoire | null = null;
  let training: Training | null = $state.raw(null);
  let showsChoice = $state(address === null);

  async function open(asked: TrainingRequest): Promise<void> {
    repertoire ??= await loadPart(loadRepertoire());
    training = repertoire && trainingFor(asked, new Coach(repertoire, browser));
    showsChoice = !training;
  }

  function trainingFor(asked: TrainingRequest, coach: Coach): Training | null {
    if (asked === "south") return new Training(start, "", coach, browser);
    if (asked === "north") return new Training(start, coach.wrongOpening(), coach, browser);
    if (asked !== "missed") return new Training(asked, "", coach, browser);

    const moves = dueMisses(browser, new Date()).find((due) => !opened.includes(due));
    if (moves === undefined) return null;
    opened.push(moves);
    return new Training(withMoves(start, moves), "", coach, browser);
  }

  if (request) open(request);
</script>

{#if address && "problem" in address}
  <Problem title={t.link.cannotOpen} problem={address.problem} instead="train" />
{:else if showsChoice}
  <TrainChoice />
{:else if training}
  {const next = $derived(request === "missed" ? request : training.side)}
  {#key training}
    <Trainer {training} isMissed={request === "missed"} onnext={() => open(next)} />
  {/key}
{/if}
