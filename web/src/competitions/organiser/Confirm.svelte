<!-- Asks before a change that has no way back, and then makes it. -->
<script lang="ts">
  import { t } from "../../text/later";
  import Dialog from "../../ui/Dialog.svelte";
  import { Submission } from "../../ui/submission.svelte";

  interface Props {
    /** The title, and the button that does it. */
    action: string;
    consequence: string;
    run: () => Promise<unknown>;
    onclose: () => void;
  }

  const { action, consequence, run, onclose }: Props = $props();
  const submission = new Submission();

  async function confirm(): Promise<void> {
    if (await submission.run(run)) onclose();
  }
</script>

<Dialog title={action} {onclose}>
  <p>{consequence}</p>
  <button type="button" onclick={confirm}>{action}</button>
  <button type="button" class="primary" onclick={onclose}>{t.organiser.leaveIt}</button>
  <p class="problem" role="alert">{submission.problem}</p>
</Dialog>
