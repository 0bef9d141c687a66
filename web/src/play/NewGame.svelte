<script lang="ts">
  import { untrack } from "svelte";
  import { other, SIDES } from "../core/game";
  import type { Side } from "../core/wire";
  import { t } from "../text";
  import Choice from "../ui/Choice.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import RulesPicker from "./RulesPicker.svelte";
  import { nearSide, type Saved, type Setup } from "./saved";

  interface Props {
    last: Saved;
    onstart: (setup: Setup) => void;
    onclose: () => void;
  }

  const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];

  const { last, onstart, onclose }: Props = $props();
  const before = untrack(() => last);
  let rules = $state(before.game.rules);
  let level = $state(before.level);
  let side: Side = $state(nearSide(before));
  let isAlone = $state(before.computer !== null);
</script>

<Dialog title={t.play.newGame} {onclose}>
  <Choice
    legend={t.setup.opponent}
    options={[true, false]}
    label={(it) => (it ? t.setup.computer : t.setup.sameDevice)}
    value={isAlone}
    onchange={(it) => (isAlone = it)}
  />
  {#if isAlone}
    <Choice
      legend={t.setup.level(t.levels.name(level))}
      options={LEVELS}
      label={String}
      value={level}
      onchange={(it) => (level = it)}
    />
    <Choice
      legend={t.setup.side}
      options={SIDES}
      label={(it) => t.setup.sides[it]}
      value={side}
      onchange={(it) => (side = it)}
    />
  {:else}
    <a href="#/friend">{t.setup.byLink}</a>
  {/if}
  <RulesPicker bind:rules />
  {#snippet footer()}
    <button
      type="button"
      class="primary"
      onclick={() => onstart({ rules, level, computer: isAlone ? other(side) : null })}
    >
      {t.setup.start}
    </button>
  {/snippet}
</Dialog>
