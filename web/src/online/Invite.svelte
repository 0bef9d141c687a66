<script lang="ts">
  import { SIDES, USUAL_RULES } from "../core/game";
  import { messageOf } from "../core/wasm";
  import RulesPicker from "../play/RulesPicker.svelte";
  import { current } from "../play/saved";
  import { go } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text";
  import Choice from "../ui/Choice.svelte";
  import Page from "../ui/Page.svelte";
  import { type Control, createGame } from "./api";
  import NameField from "./NameField.svelte";
  import NeedsServer from "./NeedsServer.svelte";

  const KINDS = ["none", "perMove", "total"] as const;
  const WANTED = [...SIDES, "random"] as const;

  let rules = $state(current.read()?.game.rules ?? USUAL_RULES);
  let side: (typeof WANTED)[number] = $state("south");
  let kind: (typeof KINDS)[number] = $state("none");
  let perMove = $state(30);
  let minutes = $state(5);
  let increment = $state(3);
  let problem = $state("");
  let isAsking = false;

  async function invite(): Promise<void> {
    if (isAsking) return;
    const clocks: Record<string, Control> = {
      perMove: { per_move: perMove },
      total: { total: 60 * minutes, increment },
    };
    [isAsking, problem] = [true, ""];
    try {
      go(`#/g/${(await createGame({ rules, side, name: settings.name, clock: clocks[kind] })).id}`);
    } catch (error) {
      problem = t.fromLibrary(messageOf(error));
    }
    isAsking = false;
  }
</script>

<NeedsServer>
  <Page title={t.online.title}>
    <NameField />
    <Choice
      legend={t.setup.side}
      options={WANTED}
      label={(it) => t.setup.sides[it]}
      value={side}
      onchange={(it) => (side = it)}
    />
    <Choice
      legend={t.online.clock}
      options={KINDS}
      label={(it) => t.online.clocks[it]}
      value={kind}
      onchange={(it) => (kind = it)}
    />
    {#if kind === "perMove"}
      <Choice
        legend={t.online.secondsPerMove}
        options={[10, 20, 30, 60, 120]}
        label={String}
        value={perMove}
        onchange={(it) => (perMove = it)}
      />
    {:else if kind === "total"}
      <Choice
        legend={t.online.minutesEach}
        options={[1, 3, 5, 10, 20]}
        label={String}
        value={minutes}
        onchange={(it) => (minutes = it)}
      />
      <Choice
        legend={t.online.increment}
        options={[0, 2, 3, 5, 10]}
        label={String}
        value={increment}
        onchange={(it) => (increment = it)}
      />
    {/if}
    <RulesPicker bind:rules />
    <div class="send">
      <p class="problem" role="alert">{problem}</p>
      <button type="button" class="primary" onclick={invite}>{t.online.invite}</button>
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
