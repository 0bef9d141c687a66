<!-- Enters a competition by name, or takes a seat on the organiser's list with a personal code. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { browser } from "../browser";
  import Offer from "../game/Offer.svelte";
  import type { CompetitionView } from "../generated/server";
  import { rewriteAddress } from "../state/route.svelte";
  import { errorText, t } from "../text/later";
  import Form from "../ui/Form.svelte";
  import { competitionServer } from "./api";
  import CodeField from "./CodeField.svelte";
  import EntrantFields from "./EntrantFields.svelte";
  import { Enterer } from "./enterer.svelte";
  import { Entries } from "./entries";
  import { termsText } from "./terms-text";

  interface Props {
    competition: CompetitionView;
    pass: string;
    onentered: () => void;
  }

  const { competition, pass: linkedPass, onentered }: Props = $props();
  const lifetime = new AbortController();
  const enterer = new Enterer({
    competition: untrack(() => competition),
    entries: new Entries(browser.persistence),
    server: competitionServer,
    timer: browser.timer,
    signal: lifetime.signal,
    onEntered() {
      // The personal code leaves the address.
      if (!lifetime.signal.aborted) rewriteAddress(`#/e/${competition.id}`);
      onentered();
    },
  });
  let name = $state("");
  let team = $state("");
  let pass = $state(untrack(() => linkedPass));
  let hasPass = $state(untrack(() => linkedPass !== ""));
  const asksForPass = $derived(hasPass || !competition.open);

  onMount(() => {
    enterer.outbox.resume();
    return () => lifetime.abort();
  });

  function submit(): void {
    enterer.enter(asksForPass ? { name: "", team: "", pass } : { name, team, pass: "" });
  }
</script>

<p>{termsText(competition.terms)}</p>
{#if competition.over}
  <p class="card">{t.competitions.isOver}</p>
{:else}
  <Form onsubmit={submit}>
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
    <p class="problem" role="alert">{enterer.refusal && t.online.refused(errorText(enterer.refusal))}</p>
  </Form>
  {#if enterer.outbox.heldUp}
    <Offer
      text={t.online.notSent("join")}
      answers={[{ label: t.online.cancelRequest, run: () => enterer.outbox.cancel() }]}
    />
  {/if}
  {#if competition.open}
    <button type="button" onclick={() => (hasPass = !hasPass)}>
      {hasPass ? t.competitions.hasNoPass : t.competitions.hasPass}
    </button>
  {/if}
{/if}
