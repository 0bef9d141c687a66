<script lang="ts">
  import { newGame, USUAL_RULES } from "../core/game";
  import { explain, isSound, variants } from "../core/rules";
  import RuleOptions from "../play/RuleOptions.svelte";
  import { current, FIRST_SETUP, fresh, makeCurrent } from "../play/saved";
  import { go, type Route } from "../state/route.svelte";
  import { t } from "../text";
  import Page from "../ui/Page.svelte";
  import Example from "./Example.svelte";
  import { EXAMPLES_OF } from "./examples";

  const { route }: { route: Route } = $props();
  const asked = $derived(route.parts[0]?.replace(/%2C/gi, ",").replace(/%3D/gi, "=") || USUAL_RULES);
  const exists = $derived(isSound(newGame(asked)));
  let rules = $derived(explain(exists ? asked : USUAL_RULES));
  const title = $derived(t.fromLibrary(rules.title));

  function play(): void {
    makeCurrent(fresh({ ...(current.read() ?? FIRST_SETUP), rules: rules.name }));
    go("#/play");
  }
</script>

<Page title={t.rules.of(title)}>
  {#if !exists}
    <p class="problem">{t.rules.unknown(asked)}</p>
  {/if}
  <nav class="row" aria-label={t.rules.all}>
    {#each variants() as it (it.variant)}
      {const isHere = $derived(it.variant === rules.variant)}
      <a
        class={["button", { primary: isHere }]}
        aria-current={isHere ? "page" : undefined}
        href="#/rules/{it.variant}"
        >{t.fromLibrary(it.title)}</a
      >
    {/each}
  </nav>
  <p>{t.rules.origins[rules.variant]}</p>
  {#each rules.paragraphs as { topic, text, houseRule } (topic)}
    <section>
      <h2>{t.fromLibrary(topic)}</h2>
      <p>{t.fromLibrary(text)}</p>
      {#if houseRule}
        <p class="faint">{t.rules.houseRule}</p>
      {/if}
    </section>
  {/each}
  <details>
    <summary>{t.rules.options}</summary>
    <div class="stack"><RuleOptions rules={rules.name} onchange={(next) => (rules = explain(next))} /></div>
  </details>
  <h2>{rules.name === rules.variant ? t.rules.tryIt : t.rules.tryUsual}</h2>
  {#each EXAMPLES_OF[rules.variant] ?? [] as name (name)}
    <Example variant={rules.variant} {name} />
  {/each}
  <button type="button" class="primary" onclick={play}>{t.rules.start(title)}</button>
</Page>

<style>
  nav {
    gap: 0.3rem;
  }
  nav a {
    min-height: 2.3rem;
    padding: 0 0.7rem;
    font-size: 0.9rem;
  }
</style>
