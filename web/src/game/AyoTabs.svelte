<!-- A link for each of the three games that are called ayò. -->
<script lang="ts">
  import { t } from "../text/later";
  import { AYO_GAMES, type AyoGame } from "./ayo-games";
  import { titleOf } from "./rule-sets";

  const { current, addressOf }: { current: AyoGame; addressOf: (game: AyoGame) => string } = $props();
</script>

<nav class="tabs" aria-label={t.learn.whichGame}>
  {#each AYO_GAMES as game (game)}
    <a class="button" aria-current={game === current} href={addressOf(game)}>{titleOf(game)}</a>
  {/each}
</nav>
