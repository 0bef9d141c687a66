<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { Route } from "../state/route.svelte";
  import { t } from "../text";
  import Page from "../ui/Page.svelte";
  import NeedsServer from "./NeedsServer.svelte";
  import OnlineTable from "./OnlineTable.svelte";
  import { Session } from "./session.svelte";

  const { route }: { route: Route } = $props();
  const [id = "", token] = untrack(() => route.parts);
  const session = new Session(id);
  const { line } = session;
  onMount(() => session.open());
</script>

<NeedsServer patient>
  {#if line.refusal?.status === 404 || !session.remote || !session.scene}
    <Page title={t.pages.friend}>
      <p class={{ problem: line.refusal }} role="status">
        {line.refusal
          ? t.online.refused(t.fromLibrary(line.refusal.message))
          : t.online.connection[line.state]}
      </p>
      <a href="#/friend">{t.online.title}</a>
    </Page>
  {:else if token}
    <Page title={t.online.moveSeat}>
      <p>{t.online.adoptQuestion}</p>
      <button type="button" class="primary" onclick={() => session.adopt(token)}>{t.online.adopt}</button>
    </Page>
  {:else}
    <OnlineTable {session} remote={session.remote} scene={session.scene} />
  {/if}
</NeedsServer>
