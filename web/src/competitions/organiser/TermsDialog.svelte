<!-- Changes a competition's terms. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { copyOf } from "../../platform/copy";
  import { t } from "../../text/later";
  import Dialog from "../../ui/Dialog.svelte";
  import Form from "../../ui/Form.svelte";
  import SubmitBar from "../../ui/SubmitBar.svelte";
  import { Submission } from "../../ui/submission.svelte";
  import type { DialogProps } from "./props";
  import TermsFields from "./TermsFields.svelte";
  import { fittedToFormat } from "./terms";

  const { competition, organiser, onclose }: DialogProps = $props();
  const submission = new Submission();
  let terms = $state(untrack(() => copyOf(competition.terms)));

  async function save(): Promise<void> {
    await organiser.change({ terms: fittedToFormat(terms) });
    onclose();
  }
</script>

<Dialog title={t.organiser.changeTerms} {onclose}>
  <Form onsubmit={() => submission.run(save)}>
    <TermsFields bind:terms hasBegun={competition.rounds.length > 0} />
    <SubmitBar label={t.organiser.save} {submission} />
  </Form>
</Dialog>
