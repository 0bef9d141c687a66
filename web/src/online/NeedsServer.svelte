<script lang="ts">
  import type { Snippet } from "svelte";
  import { server } from "../core/server";
  import { t } from "../text";
  import Page from "../ui/Page.svelte";

  /** `patient` shows the children even if the server cannot be heard, since they keep trying. */
  const { children, patient = false }: { children: Snippet; patient?: boolean } = $props();
  const ask = (): Promise<boolean | null> =>
    server().then(
      (it) => it.online,
      () => (patient ? true : null),
    );
  let asking = $state.raw(ask());
</script>

{#await asking then isOnline}
  {#if isOnline}
    {@render children()}
  {:else}
    <Page title={t.pages.friend}>
      <p role="alert">{isOnline === null ? t.online.unreachable : t.online.needsServer}</p>
      <p>{t.online.restWorks}</p>
      <div class="row">
        {#if isOnline === null}
          <button type="button" class="primary" onclick={() => (asking = ask())}>{t.app.retry}</button>
        {/if}
        <a class="button" href="#/play">{t.pages.play}</a>
      </div>
    </Page>
  {/if}
{/await}
