<!-- One player's details: their name and seed, withdrawing them, and giving their seat to a phone. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { EntrantView } from "../../generated/server";
  import QrLink from "../../online/QrLink.svelte";
  import { t } from "../../text/later";
  import Check from "../../ui/Check.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Form from "../../ui/Form.svelte";
  import SubmitBar from "../../ui/SubmitBar.svelte";
  import { Submission } from "../../ui/submission.svelte";
  import EntrantFields from "../EntrantFields.svelte";
  import Confirm from "./Confirm.svelte";
  import type { DialogProps } from "./props";

  const { competition, organiser, entrant, onclose }: DialogProps & { entrant: EntrantView } = $props();
  const { player } = $derived(entrant);
  const submission = new Submission();
  const hasBegun = $derived(competition.rounds.length > 0);
  const isPaired = $derived(competition.rounds.flat().some(({ players }) => players.includes(player)));
  const currentSeed = $derived(competition.players.findIndex((other) => other.player === player) + 1);

  let { name, wooden, withdrawn } = $state(untrack(() => entrant));
  let team = $state(untrack(() => entrant.team ?? ""));
  let seed = $state(untrack(() => currentSeed));
  let pass = $state("");
  let isRemoving = $state(false);

  async function save(): Promise<void> {
    await organiser.changePlayer(player, { name, team, wooden, withdrawn });
    if (!hasBegun && seed !== currentSeed) {
      const order = competition.players.map((other) => other.player).filter((other) => other !== player);
      order.splice(seed - 1, 0, player);
      await organiser.change({ order });
    }
    onclose();
  }

  /** One that is unused may be on a printed slip, so it is shown again. */
  async function showPass(): Promise<void> {
    const { passes } = await organiser.fetchPasses();
    const unused = passes.find((other) => other.player === player);
    pass = (unused ?? (await organiser.issuePass(player))).pass;
  }
</script>

<Dialog title={t.organiser.editPlayer(entrant.label)} {onclose}>
  <Form onsubmit={() => submission.run(save)}>
    <EntrantFields {competition} nameLabel={t.roster.roles.name} bind:name bind:team />
    {#if !hasBegun}
      <label class="field">
        <span>{t.organiser.seed}</span>
        <input type="number" required min="1" max={competition.players.length} bind:value={seed}>
      </label>
    {/if}
    {#if competition.terms.boards === "online"}
      <Check label={t.organiser.needsWoodenBoard} bind:checked={wooden} />
    {/if}
    <Check label={t.organiser.isWithdrawn} bind:checked={withdrawn} />
    <div class="tiles">
      <button type="button" onclick={() => submission.run(showPass)}>{t.organiser.giveSeat}</button>
      {#if !isPaired}
        <button type="button" onclick={() => (isRemoving = true)}>{t.organiser.remove}</button>
      {/if}
    </div>
    <SubmitBar label={t.organiser.save} {submission} />
  </Form>
</Dialog>

{#if pass}
  <Dialog title={t.organiser.giveSeat} onclose={() => (pass = "")}>
    <p>{t.organiser.aboutPass(entrant.label, competition.code)}</p>
    <p class="pass">{pass}</p>
    <QrLink hash="#/e/{competition.id}?pass={pass}" label={t.organiser.passLink} />
  </Dialog>
{:else if isRemoving}
  <Confirm
    action={t.organiser.remove}
    consequence={t.organiser.aboutRemoving(entrant.label)}
    run={() => organiser.removePlayer(player)}
    onclose={() => (isRemoving = false)}
  />
{/if}

<style>
  .pass {
    color: var(--accent);
    font-size: 2rem;
    font-weight: 700;
    letter-spacing: 0.1em;
    text-align: center;
  }
</style>
