<!-- The dialog that shares a puzzle, or takes its position to Analysis or into a game. -->
<script lang="ts">
  import { browser } from "../browser";
  import type { Side } from "../core/wire";
  import type { AyoGame } from "../game/ayo-games";
  import { titleOf } from "../game/rule-sets";
  import PlayFromHere from "../play/PlayFromHere.svelte";
  import { linkTo } from "../state/link";
  import { absoluteUrl } from "../state/route.svelte";
  import { t } from "../text/later";
  import Dialog from "../ui/Dialog.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import { puzzleAddress } from "./address";
  import type { Puzzle } from "./puzzle";

  interface Props {
    puzzle: Puzzle;
    game: AyoGame;
    side: Side;
    isSolved: boolean;
    wasTried: boolean;
    onclose: () => void;
  }

  const { puzzle, game, side, isSolved, wasTried, onclose }: Props = $props();
  let isOfferingGame = $state(false);
</script>

<Dialog title={t.puzzles.thisPuzzle} {onclose}>
  <!-- A player's own mistake is on this device alone. -->
  {#if puzzle.goal.kind !== "improve"}
    <ShareLink
      label={t.puzzles.shareLabel}
      url={absoluteUrl(puzzleAddress({ game, id: puzzle.id }))}
      message={t.puzzles.shareText(titleOf(game), isSolved)}
    />
  {/if}
  {#if wasTried}
    <div class="tiles">
      <a class="button" href={linkTo("analysis", { game: puzzle.game, near: side })}>{t.thisGame.analyse}</a>
      <button type="button" onclick={() => (isOfferingGame = true)}>{t.setup.fromHere}</button>
    </div>
  {:else}
    <p class="faint">{t.puzzles.noSpoilers}</p>
  {/if}
</Dialog>

{#if isOfferingGame}
  <PlayFromHere view={browser.rules.view(puzzle.game)} {onclose} />
{/if}
