<!-- Says that a move has not reached the server, and offers to cancel it. -->
<script lang="ts">
  import Offer from "../game/Offer.svelte";
  import { t } from "../text/later";
  import type { Session } from "./session.svelte";

  const { session }: { session: Session } = $props();
</script>

{#if session.isMoveHeldUp}
  <Offer
    text={t.online.notSent}
    answers={[{ label: t.online.cancelMove, run: () => session.cancelMove() }]}
  />
{/if}
