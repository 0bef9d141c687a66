<!-- Takes up an organiser's role, or a player's seat, whose token came from another device. -->
<script lang="ts">
  import { browser } from "../browser";
  import type { CompetitionView } from "../generated/server";
  import { redirect } from "../state/route.svelte";
  import { t } from "../text/later";
  import Page from "../ui/Page.svelte";
  import { Submission } from "../ui/submission.svelte";
  import { competitionServer } from "./api";
  import { Entries } from "./entries";

  const { competition, token }: { competition: CompetitionView; token: string } = $props();
  const submission = new Submission();

  async function takeRole(): Promise<void> {
    const { id, terms } = competition;
    const { player } = await competitionServer.findRole(id, token);
    const role = player === null ? { organiser: token } : { player, token };
    new Entries(browser.persistence).take(id, terms.name, role);
    redirect(player === null ? `#/e/${id}/organise` : `#/e/${id}`);
  }
</script>

<Page title={competition.terms.name}>
  <p>{t.competitions.roleQuestion}</p>
  <button type="button" class="primary" onclick={() => submission.run(takeRole)}>
    {t.competitions.takeRole}
  </button>
  <p class="problem" role="alert">{submission.problem}</p>
</Page>
