<!-- A slip for each player who has a personal code to use, to cut out and hand over. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { CompetitionView, Passes } from "../../generated/server";
  import { isLoopback } from "../../online/address";
  import QrCode from "../../online/QrCode.svelte";
  import { errorText, t } from "../../text/later";
  import { Submission } from "../../ui/submission.svelte";
  import { appAddress, joinAddress } from "../addresses";
  import type { OrganiserClient } from "../api";
  import { entrantsOf } from "../view";

  const { competition, organiser }: { competition: CompetitionView; organiser: OrganiserClient } = $props();
  const entrants = $derived(entrantsOf(competition));
  const submission = new Submission();
  let loading = $state.raw(untrack(load));

  function load(): Promise<[string, Passes]> {
    return Promise.all([appAddress(), organiser.fetchPasses()]);
  }

  /** For when every phone has lost its seat, as when the laptop's address changes. */
  async function issueTheRest(): Promise<void> {
    const { passes } = await organiser.fetchPasses();
    const hasNone = competition.players.filter(({ player }) =>
      passes.every((pass) => pass.player !== player),
    );
    for (const { player } of hasNone) await organiser.issuePass(player);
    loading = load();
  }
</script>

{#await loading then [base, { passes }]}
  {#if isLoopback(base)}
    <p class="problem">{t.competitions.onlyHere}</p>
  {/if}
  <p class="on-screen">{passes.length > 0 ? t.printing.aboutSlips : t.printing.noSlips}</p>
  {#if passes.length < competition.players.length}
    <p class="on-screen">
      <button type="button" onclick={() => submission.run(issueTheRest)}>{t.printing.codesForAll}</button>
      <span class="problem" role="alert">{submission.problem}</span>
    </p>
  {/if}
  <ul class="plain">
    {#each passes as { player, pass } (player)}
      <li>
        <div class="qr"><QrCode url="{base}#/e/{competition.id}?pass={pass}" /></div>
        <p>
          <b><bdi>{entrants.get(player)?.label}</bdi></b>
          <bdi class="faint">{entrants.get(player)?.team}</bdi>
          <small>{t.printing.slipSteps(joinAddress(base), competition.code)}</small>
          <b class="pass">{pass}</b>
        </p>
      </li>
    {/each}
  </ul>
{:catch error}
  <p class="problem">{t.online.refused(errorText(error))}</p>
{/await}

<style>
  li {
    display: inline-flex;
    gap: 0.4rem;
    align-items: center;
    width: max(50%, min(19rem, 100%));
    padding: 0.3rem;
    border: 1px dashed var(--line);
    vertical-align: top;
    break-inside: avoid;
  }
  .qr {
    flex: none;
    width: 7rem;
  }
  p {
    line-height: 1.2;
  }
  small {
    display: block;
  }
  .pass {
    font-size: 1.3rem;
    letter-spacing: 0.1em;
  }
</style>
