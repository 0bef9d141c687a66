<!-- Adds one player to the roster. -->
<script lang="ts">
  import { t } from "../../text/later";
  import Dialog from "../../ui/Dialog.svelte";
  import Form from "../../ui/Form.svelte";
  import SubmitBar from "../../ui/SubmitBar.svelte";
  import { Submission } from "../../ui/submission.svelte";
  import EntrantFields from "../EntrantFields.svelte";
  import type { DialogProps } from "./props";

  const { competition, organiser, onclose }: DialogProps = $props();
  const submission = new Submission();
  let name = $state("");
  let team = $state("");

  async function add(): Promise<void> {
    await organiser.addRoster([{ name, team }]);
    onclose();
  }
</script>

<Dialog title={t.organiser.addPlayer} {onclose}>
  <Form onsubmit={() => submission.run(add)}>
    <EntrantFields {competition} nameLabel={t.roster.roles.name} bind:name bind:team />
    <SubmitBar label={t.roster.add(1)} {submission} />
  </Form>
</Dialog>
