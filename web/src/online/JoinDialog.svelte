<!-- What someone sees on opening an invitation: its terms, and the choice to join or to watch. -->
<script lang="ts">
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/later";
  import Dialog from "../ui/Dialog.svelte";
  import Form from "../ui/Form.svelte";
  import LanguageButtons from "../ui/LanguageButtons.svelte";
  import { inviterOf, type RemoteGame } from "./api";
  import { termsText } from "./commentary";
  import type { Joiner } from "./joiner.svelte";
  import NameField from "./NameField.svelte";

  const { remote, joiner, onclose }: { remote: RemoteGame; joiner: Joiner; onclose: () => void } = $props();
  const { player, isPresent } = $derived(inviterOf(remote));
  const status = $derived({ idle: "", asking: t.online.joining, heldUp: t.online.notSent("join") });

  function justWatch(): void {
    joiner.cancel();
    onclose();
  }
</script>

<Dialog title={t.online.invitedBy(player)} onclose={justWatch}>
  <p>{t.paragraph([termsText(remote), isPresent ? t.online.inviterIsHere : t.online.inviterIsAway])}</p>
  <Form onsubmit={() => joiner.join(settings.name)}>
    <NameField />
    <button type="submit" class="primary">{t.online.join}</button>
  </Form>
  <button type="button" onclick={justWatch}>{t.online.watch}</button>
  <div class="tiles"><LanguageButtons asLinks /></div>
  <p role="status">{status[joiner.state]}</p>
</Dialog>
