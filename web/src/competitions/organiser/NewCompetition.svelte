<!-- The page that creates a competition, and makes this device its organiser. -->
<script lang="ts">
  import { browser } from "../../browser";
  import { ownRules } from "../../game/own-rules";
  import { redirect } from "../../state/route.svelte";
  import { t } from "../../text/later";
  import Form from "../../ui/Form.svelte";
  import Page from "../../ui/Page.svelte";
  import SubmitBar from "../../ui/SubmitBar.svelte";
  import { Submission } from "../../ui/submission.svelte";
  import { competitionServer } from "../api";
  import { Entries } from "../entries";
  import TermsFields from "./TermsFields.svelte";
  import { fittedToFormat, usualTerms } from "./terms";

  const submission = new Submission();
  let terms = $state(usualTerms(ownRules()));

  async function create(): Promise<void> {
    const { id, token } = await competitionServer.create(fittedToFormat(terms));
    new Entries(browser.persistence).take(id, terms.name, { organiser: token });
    redirect(`#/e/${id}/organise`);
  }
</script>

<Page title={t.organiser.new}>
  <Form onsubmit={() => submission.run(create)}>
    <TermsFields bind:terms hasBegun={false} />
    <SubmitBar label={t.organiser.create} {submission} />
  </Form>
</Page>
