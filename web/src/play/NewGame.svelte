<!-- The dialog that sets up a game on this device. It starts from the choices of the game before. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { bySide, other, SIDES } from "../core/game";
  import { chooseOwnRules } from "../game/own-rules";
  import { changeSettings, settings } from "../state/settings.svelte";
  import { t } from "../text/later";
  import Choice from "../ui/Choice.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import LevelChoice from "./LevelChoice.svelte";
  import MatchChoice from "./MatchChoice.svelte";
  import { nearSideOf } from "./players";
  import RulesPicker from "./RulesPicker.svelte";
  import type { SavedGame, Setup } from "./saved";

  interface Props {
    previous: SavedGame;
    onstart: (setup: Setup) => void;
    onclose: () => void;
  }

  const OPPONENTS = ["computer", "sameDevice"] as const;

  const { previous, onstart, onclose }: Props = $props();
  const initial = untrack(() => previous);
  let opponent: (typeof OPPONENTS)[number] = $state(initial.computer ? "computer" : "sameDevice");
  let level = $state(initial.level);
  let ownSide = $state(nearSideOf(initial));
  let games = $state(initial.match?.length ?? 1);
  let rules = $state(initial.game.rules);
  const typedNames = $state({ ...settings.names });

  function start(): void {
    chooseOwnRules(rules);
    if (opponent === "computer") {
      onstart({ rules, level, games, computer: other(ownSide) });
      return;
    }
    const names = bySide((side) => typedNames[side].trim());
    changeSettings({ names });
    onstart({ rules, level, games, names, computer: null });
  }
</script>

<Dialog title={t.setup.title} {onclose}>
  <Choice
    legend={t.setup.opponent}
    options={OPPONENTS}
    label={(option) => t.setup[option]}
    value={opponent}
    onchange={(chosen) => (opponent = chosen)}
  />
  {#if opponent === "computer"}
    <LevelChoice bind:level />
    <Choice
      legend={t.setup.side}
      options={SIDES}
      label={(side) => t.setup.sides[side]}
      value={ownSide}
      onchange={(chosen) => (ownSide = chosen)}
    />
  {:else}
    <div class="tiles">
      {#each SIDES as side, index (side)}
        <label class="field">
          <span>{t.setup.names[side]}</span>
          <input
            maxlength="64"
            autocomplete="off"
            placeholder={t.player({ kind: "numbered", number: index + 1 })}
            bind:value={typedNames[side]}
          >
        </label>
      {/each}
    </div>
    <a href="#/friend">{t.setup.byLink}</a>
  {/if}
  <MatchChoice bind:games />
  <RulesPicker bind:rules />
  {#snippet footer()}
    <button type="button" class="primary" onclick={start}>{t.setup.start}</button>
  {/snippet}
</Dialog>
