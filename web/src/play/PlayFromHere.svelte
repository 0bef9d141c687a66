<!-- The dialog that starts a game from a position, against a level of the player's choice or a friend. -->
<script lang="ts">
  import { browser } from "../browser";
  import type { GameView } from "../core/wire";
  import { addressWith } from "../state/link";
  import { absoluteUrl } from "../state/route.svelte";
  import { t } from "../text/later";
  import Dialog from "../ui/Dialog.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import LevelChoice from "./LevelChoice.svelte";
  import { playLink } from "./play-link";
  import { FIRST_SETUP, SavedGames } from "./saved";

  const { view, onclose }: { view: GameView; onclose: () => void } = $props();
  let level = $state((new SavedGames(browser).latest() ?? FIRST_SETUP).level);
  const link = $derived(playLink(view.game.rules, level, view.position));
</script>

<Dialog title={t.setup.fromHere} {onclose}>
  {#if view.outcome}
    <p>{t.link.isOver}</p>
  {:else}
    <p>{t.setup.youPlay(view.turn)}</p>
    <LevelChoice bind:level />
    <a class="button primary" href={link}>{t.setup.start}</a>
    <a class="button" href={addressWith("friend", { rules: view.game.rules, start: view.position })}>
      {t.online.inviteFromHere}
    </a>
    <details>
      <summary>{t.link.title}</summary>
      <div class="stack"><ShareLink label={t.link.position} url={absoluteUrl(link)} /></div>
    </details>
  {/if}
</Dialog>
