<!-- The form that sets up an online game. -->
<script lang="ts">
  import { browser } from "../browser";
  import { SIDES } from "../core/game";
  import type { GameView } from "../core/wire";
  import { ownRules } from "../game/own-rules";
  import { titleOf } from "../game/rule-sets";
  import type { ClockSettings } from "../generated/server";
  import MatchChoice from "../play/MatchChoice.svelte";
  import RulesPicker from "../play/RulesPicker.svelte";
  import { SavedGames } from "../play/saved";
  import { navigate } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/later";
  import Check from "../ui/Check.svelte";
  import Choice from "../ui/Choice.svelte";
  import Form from "../ui/Form.svelte";
  import SubmitBar from "../ui/SubmitBar.svelte";
  import { Submission } from "../ui/submission.svelte";
  import ClockChoice from "./ClockChoice.svelte";
  import { httpServer } from "./http";
  import NameField from "./NameField.svelte";
  import { Seats } from "./seats";

  interface Props {
    /** The position to start from, which fixes the rules. */
    from: GameView | null;
    canList: boolean;
  }

  const SIDE_CHOICES = [...SIDES, "random"] as const;

  const { from, canList }: Props = $props();
  const submission = new Submission();
  let rules = $state(ownRules(new SavedGames(browser).latest()?.game.rules));
  let side: (typeof SIDE_CHOICES)[number] = $derived(from?.turn ?? "south");
  let clock: ClockSettings | null = $state.raw(null);
  let games = $state(1);
  let takebacks = $state(true);
  let listed = $state(false);

  /** In a position, North may be the one to move. */
  function sideLabel(option: typeof side): string {
    if (option === "random") return t.setup.sides.random;
    return t.setup.sides[option === (from?.turn ?? "south") ? "south" : "north"];
  }

  async function createGame(): Promise<void> {
    const position = from ? { rules: from.game.rules, start: from.position } : { rules };
    const request = { ...position, side, name: settings.name, clock, games, takebacks, listed };
    const seat = await httpServer.createGame(request);
    new Seats(browser.persistence).take(seat);
    navigate(`#/g/${seat.id}`);
  }
</script>

<Form onsubmit={() => submission.run(createGame)}>
  {#if from}
    <p class="card">{t.online.startsFrom(titleOf(from.game.rules), from.turn)}</p>
  {/if}
  <NameField />
  <Choice
    legend={t.setup.side}
    options={SIDE_CHOICES}
    label={sideLabel}
    value={side}
    onchange={(chosen) => (side = chosen)}
  />
  <ClockChoice bind:clock />
  <MatchChoice bind:games />
  <Check label={t.online.allowTakebacks} bind:checked={takebacks} />
  {#if canList}
    <Check label={t.online.listIt} bind:checked={listed} />
  {/if}
  {#if !from}
    <RulesPicker bind:rules />
  {/if}
  <SubmitBar label={t.online.invite} {submission} />
</Form>
