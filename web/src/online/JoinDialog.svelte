<!-- What someone sees on opening an invitation: its terms, and the choice to join or to watch. -->
<script lang="ts">
  import type { OnlineGameView } from "../generated/server";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/later";
  import Dialog from "../ui/Dialog.svelte";
  import NameField from "./NameField.svelte";

  interface Props {
    remote: OnlineGameView;
    terms: string;
    onjoin: (name: string) => void;
    onclose: () => void;
  }

  const { remote, terms, onjoin, onclose }: Props = $props();
  const inviterName = $derived(remote.players.south?.name ?? remote.players.north?.name);
</script>

<Dialog title={t.online.invitedBy(inviterName ? { kind: "person", name: inviterName } : null)} {onclose}>
  <p>{terms}</p>
  <NameField />
  <button type="button" class="primary" onclick={() => onjoin(settings.name)}>{t.online.join}</button>
  <button type="button" onclick={onclose}>{t.online.watch}</button>
</Dialog>
