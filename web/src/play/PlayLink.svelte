<!-- The page at `#/play?…`: a new game against the computer, which is stored at its first move. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import type { Route } from "../state/route.svelte";
  import { t } from "../text/later";
  import Problem from "../ui/Problem.svelte";
  import Play from "./Play.svelte";
  import { readPlayLink } from "./play-link";
  import { newSavedGame } from "./saved";

  const { route }: { route: Route } = $props();
  const reading = untrack(() => readPlayLink(route.query, browser.rules));
</script>

{#if "setup" in reading}
  <Play opened={newSavedGame(reading.setup)} />
{:else}
  <Problem title={t.link.cannotOpen} problem={t.paragraph([reading.problem, t.link.untouched])} />
{/if}
