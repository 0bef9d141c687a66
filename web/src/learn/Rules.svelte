<!-- The page at `#/rules/NAME`: the library's own account of a rule set, with examples to play. -->
<script lang="ts">
  import { browser } from "../browser";
  import { USUAL_RULES } from "../core/game";
  import { explain, isKnownRuleSet, variants } from "../core/rules";
  import { EXAMPLES_OF } from "../game/examples";
  import { chooseOwnRules, ownRules } from "../game/own-rules";
  import RuleOptions from "../game/RuleOptions.svelte";
  import { titleOf } from "../game/rule-sets";
  import { FIRST_SETUP, newSavedGame, SavedGames } from "../play/saved";
  import { navigate, type Route } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { messageText, t } from "../text/later";
  import Page from "../ui/Page.svelte";
  import Example from "./Example.svelte";

  const { route }: { route: Route } = $props();
  // Whatever passed the link on may have escaped the punctuation of a name like `kalah,seeds=3`.
  const askedName = $derived(route.parts[0]?.replace(/%2C/gi, ",").replace(/%3D/gi, "=") || usualRules());
  const isKnown = $derived(isKnownRuleSet(askedName));
  let ruleSet = $derived(explain(isKnown ? askedName : USUAL_RULES));
  const title = $derived(titleOf(ruleSet.name));
  const hasUsualOptions = $derived(ruleSet.name === ruleSet.variant);

  /** Those of the game in play, which is what someone who comes by the menu wants to look up. */
  function usualRules(): string {
    return new SavedGames(browser).latest()?.game.rules ?? ownRules();
  }

  /** Against the opponent of the latest game. */
  function startGame(): void {
    const games = new SavedGames(browser);
    const { computer, level } = games.latest() ?? FIRST_SETUP;
    chooseOwnRules(ruleSet.name);
    games.begin(newSavedGame({ rules: ruleSet.name, computer, level, names: settings.names }));
    navigate("#/play");
  }
</script>

<Page title={t.rules.of(title)}>
  {#if !isKnown}
    <p class="problem">{t.rules.unknown(askedName)}</p>
  {/if}
  <nav class="tabs" aria-label={t.rules.all}>
    {#each variants() as { variant } (variant)}
      {const isCurrent = $derived(variant === ruleSet.variant)}
      <a class="button" aria-current={isCurrent ? "page" : undefined} href="#/rules/{variant}">
        {titleOf(variant)}
      </a>
    {/each}
  </nav>
  <p>{t.rules.origins[ruleSet.variant]}</p>
  {#if ruleSet.variant === USUAL_RULES}
    <p><a href="#/solved">{t.solved.link}</a></p>
  {/if}
  <details>
    <summary>{t.setup.optionsOf(titleOf(ruleSet.variant))}</summary>
    <div class="stack">
      <RuleOptions rules={ruleSet.name} onchange={(chosen) => (ruleSet = explain(chosen))} />
    </div>
  </details>
  <button type="button" class="primary" onclick={startGame}>{t.rules.start(title)}</button>
  {#each ruleSet.paragraphs as { heading, sentences, houseRule } (heading.id)}
    <section>
      <h2>{messageText(heading)}</h2>
      <p>{sentences.map(messageText).join(" ")}</p>
      {#if houseRule}
        <p class="faint">{t.rules.houseRule}</p>
      {/if}
    </section>
  {/each}
  <h2>{hasUsualOptions ? t.rules.tryIt : t.rules.tryUsual}</h2>
  {#each EXAMPLES_OF[ruleSet.variant] ?? [] as name (name)}
    <Example variant={ruleSet.variant} {name} />
  {/each}
</Page>
