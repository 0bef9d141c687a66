<!-- Shows its children if the app came from a server that hosts games, and otherwise says why not. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { serverInfo } from "../core/server";
  import { t } from "../text/later";
  import Page from "../ui/Page.svelte";

  interface Props {
    children: Snippet;
    /** For children that keep trying by themselves. */
    allowsUnreachable?: boolean;
  }

  const { children, allowsUnreachable = false }: Props = $props();
  let checking = $state.raw(checkHost());

  async function checkHost(): Promise<"hostsGames" | "static" | "unreachable"> {
    try {
      const { online } = await serverInfo();
      return online ? "hostsGames" : "static";
    } catch {
      return "unreachable";
    }
  }
</script>

{#await checking then host}
  {#if host === "hostsGames" || (host === "unreachable" && allowsUnreachable)}
    {@render children()}
  {:else}
    <Page title={t.pages.friend}>
      <p role="alert">{host === "unreachable" ? t.app.unreachable : t.online.needsServer}</p>
      <p>{t.online.restWorks}</p>
      <div class="row">
        {#if host === "unreachable"}
          <button type="button" class="primary" onclick={() => (checking = checkHost())}>
            {t.app.retry}
          </button>
        {/if}
        <a class="button" href="#/play">{t.pages.play}</a>
      </div>
    </Page>
  {/if}
{/await}
