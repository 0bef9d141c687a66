<!-- The page that sets up an online game. -->
<script lang="ts">
  import { browser } from "../browser";
  import { SIDES } from "../core/game";
  import { ownRules } from "../game/own-rules";
  import type { ClockSettings } from "../generated/server";
  import RulesPicker from "../play/RulesPicker.svelte";
  import { SavedGames } from "../play/saved";
  import { navigate } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { errorText, t } from "../text/later";
  import Choice from "../ui/Choice.svelte";
  import Page from "../ui/Page.svelte";
  import { httpServer } from "./http";
  import NameField from "./NameField.svelte";
  import NeedsServer from "./NeedsServer.svelte";
  import { Seats } from "./seats";

  const SIDE_CHOICES = [...SIDES, "random"] as const;
  const CLOCK_KINDS = ["none", "perMove", "total"] as const;

  let rules = $state(ownRules(new SavedGames(browser).latest()?.game.rules));
  let side: (typeof SIDE_CHOICES)[number] = $state("south");
  let clockKind: (typeof CLOCK_KINDS)[number] = $state("none");
  let secondsPerMove = $state(30);
  let minutesEach = $state(5);
  let incrementSeconds = $state(3);
  let problem = $state("");
  let isCreating = false;

  function timeControl(): ClockSettings | undefined {
    if (clockKind === "perMove") return { per_move: secondsPerMove };
    if (clockKind === "total") return { total: 60 * minutesEach, increment: incrementSeconds };
    return undefined;
  }

  async function createGame(): Promise<void> {
    if (isCreating) return;
    isCreating = true;
    problem = "";
    try {
      const seat = await httpServer.createGame({ rules, side, name: settings.name, clock: timeControl() });
      new Seats(browser.persistence).take(seat);
      navigate(`#/g/${seat.id}`);
    } catch (error) {
      problem = errorText(error);
    }
    isCreating = false;
  }
</script>

<NeedsServer>
  <Page title={t.online.title}>
    <NameField />
    <Choice
      legend={t.setup.side}
      options={SIDE_CHOICES}
      label={(option) => t.setup.sides[option]}
      value={side}
      onchange={(chosen) => (side = chosen)}
    />
    <Choice
      legend={t.online.clock}
      options={CLOCK_KINDS}
      label={(kind) => t.online.clocks[kind]}
      value={clockKind}
      onchange={(chosen) => (clockKind = chosen)}
    />
    {#if clockKind === "perMove"}
      <Choice
        legend={t.online.secondsPerMove}
        options={[10, 20, 30, 60, 120]}
        label={String}
        value={secondsPerMove}
        onchange={(chosen) => (secondsPerMove = chosen)}
      />
    {:else if clockKind === "total"}
      <Choice
        legend={t.online.minutesEach}
        options={[1, 3, 5, 10, 20]}
        label={String}
        value={minutesEach}
        onchange={(chosen) => (minutesEach = chosen)}
      />
      <Choice
        legend={t.online.increment}
        options={[0, 2, 3, 5, 10]}
        label={String}
        value={incrementSeconds}
        onchange={(chosen) => (incrementSeconds = chosen)}
      />
    {/if}
    <RulesPicker bind:rules />
    <div class="send">
      <p class="problem" role="alert">{problem}</p>
      <button type="button" class="primary" onclick={createGame}>{t.online.invite}</button>
    </div>
  </Page>
</NeedsServer>

<style>
  .send {
    position: sticky;
    bottom: 0;
    display: grid;
    padding: 0.5rem 0;
    background: var(--page);
  }
</style>
