<!-- The dialog that sets up a game on this device. It starts from the choices of the game before. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { other, SIDES } from "../core/game";
  import { t } from "../text";
  import Choice from "../ui/Choice.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import RulesPicker from "./RulesPicker.svelte";
  import { nearSideOf, type SavedGame, type Setup, TOP_LEVEL } from "./saved";

  interface Props {
    previous: SavedGame;
    onstart: (setup: Setup) => void;
    onclose: () => void;
  }

  const OPPONENTS = ["computer", "sameDevice"] as const;
  const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

  const { previous, onstart, onclose }: Props = $props();
  const initial = untrack(() => previous);
  let opponent: (typeof OPPONENTS)[number] = $state(initial.computer ? "computer" : "sameDevice");
  let level = $state(initial.level);
  let ownSide = $state(nearSideOf(initial));
  let rules = $state(initial.game.rules);

  function start(): void {
    onstart({ rules, level, computer: opponent === "computer" ? other(ownSide) : null });
  }
</script>

<Dialog title={t.play.newGame} {onclose}>
  <Choice
    legend={t.setup.opponent}
    options={OPPONENTS}
    label={(option) => t.setup[option]}
    value={opponent}
    onchange={(chosen) => (opponent = chosen)}
  />
  {#if opponent === "computer"}
    <Choice
      legend={t.setup.level(level)}
      options={LEVELS}
      label={String}
      value={level}
      onchange={(chosen) => (level = chosen)}
    />
    <Choice
      legend={t.setup.side}
      options={SIDES}
      label={(side) => t.setup.sides[side]}
      value={ownSide}
      onchange={(chosen) => (ownSide = chosen)}
    />
  {:else}
    <a href="#/friend">{t.setup.byLink}</a>
  {/if}
  <RulesPicker bind:rules />
  {#snippet footer()}
    <button type="button" class="primary" onclick={start}>{t.setup.start}</button>
  {/snippet}
</Dialog>
