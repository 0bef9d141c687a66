<!-- The pages under `#/e/ID`: the players', and `organise`, `hall`, `print/WHAT` and `role/TOKEN`. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import DeleteButton from "../backup/DeleteButton.svelte";
  import { browser } from "../browser";
  import NeedsServer from "../online/NeedsServer.svelte";
  import { live } from "../state/live";
  import type { Route } from "../state/route.svelte";
  import { errorText, t } from "../text/later";
  import Page from "../ui/Page.svelte";
  import Problem from "../ui/Problem.svelte";
  import { OrganiserClient } from "./api";
  import { Entries } from "./entries";
  import Hall from "./hall/Hall.svelte";
  import { LiveCompetition } from "./live-competition.svelte";
  import OrganiserPage from "./organiser/OrganiserPage.svelte";
  import PlayerPage from "./PlayerPage.svelte";
  import PrintPage from "./print/PrintPage.svelte";
  import TakeRole from "./TakeRole.svelte";
  import "./tables.css";

  /** In milliseconds. */
  const BETWEEN_REFRESHES = 1000;

  const { route }: { route: Route } = $props();
  const [id = "", page = "", ...rest] = untrack(() => route.parts);
  const entries = new Entries(browser.persistence);
  const entry = $derived(live(() => entries.in(id).read()));
  const organiserToken = $derived(entry?.organiser);
  const source = new LiveCompetition(id);
  const { competition, refusal, isLost } = $derived(source);
  const organiser = $derived(
    organiserToken
      ? new OrganiserClient(id, organiserToken, (answer) => source.set({ answer, tag: null }))
      : null,
  );

  // The players' page asks for the whole competition only while it shows it, since a hall has many phones.
  onMount(() => (page ? source.start(BETWEEN_REFRESHES) : undefined));
</script>

<NeedsServer title={t.pages.events} allowsUnreachable>
  {#if refusal?.status === 404}
    <Page title={t.pages.events}>
      <p class="problem" role="alert">{t.online.refused(errorText(refusal))}</p>
      <div class="row">
        <a class="button" href="#/events">{t.pages.events}</a>
        {#if entry}
          <DeleteButton name={entries.nameOf(id)} title={entry.name} />
        {/if}
      </div>
    </Page>
  {:else if page === ""}
    <PlayerPage {id} {entry} {source} pass={route.query.get("pass") ?? ""} />
  {:else if !competition}
    <Page title={entry?.name ?? t.pages.events}>
      <p role="status">
        {refusal ? t.online.refused(errorText(refusal)) : t.online.connection[isLost ? "lost" : "connecting"]}
      </p>
    </Page>
  {:else if page === "hall"}
    <Hall {competition} {isLost} />
  {:else if page === "print"}
    <PrintPage {competition} {organiser} what={rest[0] ?? ""} />
  {:else if page === "role"}
    <TakeRole {competition} token={rest[0] ?? ""} />
  {:else if page === "organise" && organiser && organiserToken}
    <OrganiserPage {competition} {organiser} token={organiserToken} {isLost} />
  {:else}
    <Problem
      title={competition.terms.name}
      problem={page === "organise" ? t.organiser.notOrganiser : t.app.noSuchPage}
      instead="events"
    />
  {/if}
</NeedsServer>
