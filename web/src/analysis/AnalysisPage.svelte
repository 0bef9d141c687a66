<!-- The page at `#/analysis`: the game of its link, the study of `#/analysis/ID`, or else the latest study. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import { newGame } from "../core/game";
  import FromLink from "../game/FromLink.svelte";
  import { ownRules } from "../game/own-rules";
  import { readPlace } from "../state/link";
  import type { Route } from "../state/route.svelte";
  import { t } from "../text/later";
  import Problem from "../ui/Problem.svelte";
  import Analysis from "./Analysis.svelte";
  import { newStudy, type StoredStudy, Studies } from "./stored-study";
  import { recordOfLink } from "./study-tags";
  import { ROOT, recordOfGame } from "./tree";

  const { route }: { route: Route } = $props();
  const { parts, query } = untrack(() => route);
  const [id] = parts;
  const hasLink = !id && query.toString() !== "";

  function openedStudy(): StoredStudy | null {
    const studies = new Studies(browser);
    const blank = newStudy(recordOfGame(newGame(ownRules())), ROOT);
    if (id === "new") return blank;
    return id ? studies.item(id).read() : (studies.latest() ?? blank);
  }

  const opened = hasLink ? null : openedStudy();
</script>

{#if hasLink}
  <FromLink {route}>
    {#snippet children(linked)}
      {const at = $derived(linked.at ?? linked.game.moves.length)}
      <Analysis opened={newStudy(recordOfLink(linked), at)} {at} {linked} />
    {/snippet}
  </FromLink>
{:else if opened}
  <Analysis {opened} at={readPlace(query, opened.record.nodes.length - 1) ?? opened.at} />
{:else}
  <Problem title={t.pages.analysis} problem={t.studies.missing} instead="studies" />
{/if}
