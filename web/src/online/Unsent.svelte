<!-- Says that a request has not reached the server, and offers to cancel it. -->
<script lang="ts">
  import Offer from "../game/Offer.svelte";
  import { t } from "../text/later";
  import type { Session } from "./session.svelte";

  const { session }: { session: Session } = $props();
  const { moves, actions, joiner } = $derived(session);
</script>

{#snippet notSent(text: string, cancel: () => void)}
  <Offer {text} answers={[{ label: t.online.cancelRequest, run: cancel }]} />
{/snippet}

{#if moves.heldUp}
  {@render notSent(t.online.notSent("move"), () => session.cancelMove())}
{/if}
{#if actions.heldUp}
  {@render notSent(t.online.notSent(actions.heldUp.action), () => actions.cancel())}
{/if}
{#if joiner.state === "heldUp"}
  {@render notSent(t.online.notSent("join"), () => joiner.cancel())}
{/if}
