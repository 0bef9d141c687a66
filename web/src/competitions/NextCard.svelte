<!-- What is next for one player on this device. -->
<script lang="ts">
  import { browser } from "../browser";
  import { Refused } from "../core/server";
  import QrLink from "../online/QrLink.svelte";
  import { t } from "../text/later";
  import Dialog from "../ui/Dialog.svelte";
  import { Entries, type HeldPlayer } from "./entries";
  import { nextGames } from "./next-games";
  import { nextText } from "./next-text";
  import { termsText } from "./terms-text";
  import { roundTitle } from "./view";

  const { id, player }: { id: string; player: HeldPlayer } = $props();
  const next = $derived(nextGames.answers.get(player.token));
  let isMoving = $state(false);

  /** Its token is of no use any more. */
  function forget(): void {
    const entries = new Entries(browser.persistence);
    const players = entries
      .in(id)
      .read()
      ?.players.filter(({ token }) => token !== player.token);
    if (players) entries.amend(id, { players });
  }
</script>

<section class="card stack" aria-live="polite">
  {#if !next}
    <p>{t.online.connection.connecting}</p>
  {:else if next instanceof Refused}
    <p class="problem">{next.status === 404 ? t.competitions.wasDeleted : t.competitions.seatIsGone}</p>
    <button type="button" onclick={forget}>{t.app.dismiss}</button>
  {:else}
    {const { headline, details } = $derived(nextText(next))}
    <p>
      <b><bdi>{next.you.label}</bdi></b>
      {#if next.round > 0}
        <br><span class="faint">
          {t.ruleSet.details([
            next.over ? "" : roundTitle(next.round, next),
            t.competitions.standing(next.standing.points, next.standing.place),
          ])}
        </span>
      {/if}
    </p>
    <h2>{headline}</h2>
    <p>{details}</p>
    {#if next.game}
      <a class="button primary" href="#/g/{next.game.id}">{t.competitions.goToGame}</a>
    {/if}
    {#if !next.over}
      <p class="faint">
        {t.paragraph([
          next.terms.boards === "online" ? t.competitions.opensByItself : "",
          termsText(next.terms),
        ])}
      </p>
      <button type="button" onclick={() => (isMoving = true)}>{t.online.moveSeat}</button>
    {/if}
  {/if}
</section>

{#if isMoving}
  <Dialog title={t.online.moveSeat} onclose={() => (isMoving = false)}>
    <p>{t.online.seatWarning}</p>
    <QrLink hash="#/e/{id}/role/{player.token}" label={t.online.seatLink} />
  </Dialog>
{/if}

<style>
  section {
    gap: 0.6rem;
  }
  h2 {
    color: var(--accent);
    /* The serif has no dotted letters, and this holds names. */
    font: 700 1.5rem / 1.2 var(--sans);
  }
</style>
