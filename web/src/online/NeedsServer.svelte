<!-- Shows its children if the app came from a server that hosts games, and otherwise says why not. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { serverInfo } from "../core/server";
  import { t } from "../text/later";
  import Page from "../ui/Page.svelte";

  interface Props {
    children: Snippet;
    title?: string;
    /** For children that keep trying by themselves. */
    allowsUnreachable?: boolean;
  }

  const { children, title, allowsUnreachable = false }: Props = $props();
  let host: "unknown" | "hostsGames" | "static" | "unreachable" = $state("unknown");
  checkHost();

  async function checkHost(): Promise<void> {
    try {
      const { online } = await serverInfo();
      host = online ? "hostsGames" : "static";
    } catch {
      host = "unreachable";
    }
  }
</script>

<!-- A dead connection may take long to fail, and the patient children do not wait for that. -->
{#if host === "hostsGames" || (allowsUnreachable && host !== "static")}
  {@render children()}
{:else if host !== "unknown"}
  <Page title={title ?? t.pages.friend}>
    <p role="alert">{host === "unreachable" ? t.app.unreachable : t.online.needsServer}</p>
    <p>{t.online.restWorks}</p>
    <div class="row">
      {#if host === "unreachable"}
        <button type="button" class="primary" onclick={checkHost}>{t.app.retry}</button>
      {/if}
      <a class="button" href="#/play">{t.pages.play}</a>
    </div>
  </Page>
{/if}
