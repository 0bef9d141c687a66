<!-- A page that says why an address leads nowhere, and where to go instead. -->
<script lang="ts">
  import { t } from "../text";
  import Page from "./Page.svelte";

  interface Props {
    title: string;
    problem: string;
    instead?: keyof typeof t.pages;
  }

  const { title, problem, instead = "play" }: Props = $props();
</script>

<Page {title}>
  <p class="problem" role="alert">{problem}</p>
  <div class="row"><a class="button" href="#/{instead}">{t.pages[instead]}</a></div>
</Page>
