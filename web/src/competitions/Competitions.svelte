<!-- The page at `#/events` and `#/join`: joining by a code, and this device's competitions. -->
<script lang="ts">
  import DeleteButton from "../backup/DeleteButton.svelte";
  import { browser } from "../browser";
  import NeedsServer from "../online/NeedsServer.svelte";
  import { live } from "../state/live";
  import { navigate, type Route } from "../state/route.svelte";
  import { t } from "../text/later";
  import Form from "../ui/Form.svelte";
  import ListedItem from "../ui/ListedItem.svelte";
  import Page from "../ui/Page.svelte";
  import { Submission } from "../ui/submission.svelte";
  import { competitionServer } from "./api";
  import CodeField from "./CodeField.svelte";
  import { Entries } from "./entries";
  import NewCompetition from "./organiser/NewCompetition.svelte";

  const { route }: { route: Route } = $props();
  const stored = new Entries(browser.persistence);
  const entries = $derived(live(() => stored.newestFirst()));
  const submission = new Submission();
  let code = $state("");

  async function find(): Promise<void> {
    const { id } = await competitionServer.find(code);
    navigate(`#/e/${id}`);
  }
</script>

<NeedsServer title={t.pages.events}>
  {#if route.parts[0] === "new"}
    <NewCompetition />
  {:else}
    <Page title={t.pages.events}>
      <div class="card">
        <Form onsubmit={() => submission.run(find)}>
          <CodeField label={t.competitions.joinCode} bind:code />
          <button type="submit" class="primary">{t.competitions.find}</button>
          <p class="problem" role="alert">{submission.problem}</p>
        </Form>
      </div>
      {#if entries.length > 0}
        <h2>{t.games.onDevice}</h2>
        <ul class="plain stack">
          {#each entries as { id, name, organiser, active } (id)}
            <ListedItem title={name} details={t.competitions.role(organiser !== undefined, new Date(active))}>
              <a class="button" href="#/e/{id}{organiser ? "/organise" : ""}">{t.games.open}</a>
              {#if !organiser}
                <DeleteButton name={stored.nameOf(id)} title={name} />
              {/if}
            </ListedItem>
          {/each}
        </ul>
      {/if}
      <h2>{t.organiser.invitation}</h2>
      <p>{t.organiser.about}</p>
      <a class="button" href="#/events/new">{t.organiser.new}</a>
    </Page>
  {/if}
</NeedsServer>
