<!-- Enters a competition by name, or takes a seat on the organiser's list with a personal code. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import type { CompetitionView } from "../generated/server";
  import { rewriteAddress } from "../state/route.svelte";
  import { t } from "../text/later";
  import Form from "../ui/Form.svelte";
  import { Submission } from "../ui/submission.svelte";
  import { competitionServer } from "./api";
  import CodeField from "./CodeField.svelte";
  import EntrantFields from "./EntrantFields.svelte";
  import { enter } from "./entering";
  import { Entries } from "./entries";
  import { termsText } from "./terms-text";

  interface Props {
    competition: CompetitionView;
    pass: string;
    onentered: () => void;
  }

  const { competition, pass: linkedPass, onentered }: Props = $props();
  const entries = new Entries(browser.persistence);
  const submission = new Submission();
  const unanswered = untrack(() => entries.entering(competition.id).read());
  let name = $state(unanswered?.name ?? "");
  let team = $state(unanswered?.team ?? "");
  let pass = $state(untrack(() => linkedPass) || (unanswered?.pass ?? ""));
  let hasPass = $state(untrack(() => pass !== ""));
  const asksForPass = $derived(hasPass || !competition.open);

  async function submit(): Promise<void> {
    const { id } = competition;
    const typed = asksForPass ? { name: "", team: "", pass } : { name, team, pass: "" };
    await enter(competition, typed, entries, competitionServer);
    rewriteAddress(`#/e/${id}`);
    onentered();
  }
</script>

<p>{termsText(competition.terms)}</p>
{#if competition.over}
  <p class="card">{t.competitions.isOver}</p>
{:else}
  <Form onsubmit={() => submission.run(submit)}>
    {#if !competition.open && !hasPass}
      <p class="card">{t.competitions.entriesClosed}</p>
    {/if}
    {#if asksForPass}
      <CodeField label={t.competitions.personalCode} bind:code={pass} />
    {:else}
      <EntrantFields {competition} nameLabel={t.competitions.yourName} bind:name bind:team />
    {/if}
    <button type="submit" class="primary">
      {asksForPass ? t.competitions.takeSeat : t.competitions.enterNow}
    </button>
    <p class="problem" role="alert">{submission.problem}</p>
  </Form>
  {#if competition.open}
    <button type="button" onclick={() => (hasPass = !hasPass)}>
      {hasPass ? t.competitions.hasNoPass : t.competitions.hasPass}
    </button>
  {/if}
{/if}
