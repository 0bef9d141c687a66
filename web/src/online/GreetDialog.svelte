<!-- The few things that a player can say, and the switch that mutes their opponents. -->
<script lang="ts">
  import type { Greeting } from "../generated/server";
  import { changeSettings, settings } from "../state/settings.svelte";
  import { t } from "../text/later";
  import Check from "../ui/Check.svelte";
  import Dialog from "../ui/Dialog.svelte";

  const GREETINGS = Object.keys(t.online.greetings) as Greeting[];

  const { ongreet, onclose }: { ongreet: (greeting: Greeting) => void; onclose: () => void } = $props();
</script>

<Dialog title={t.online.greet} {onclose}>
  <div class="tiles">
    {#each GREETINGS as greeting (greeting)}
      <button type="button" onclick={() => ongreet(greeting)}>{t.online.greetings[greeting]}</button>
    {/each}
  </div>
  <Check
    label={t.online.mute}
    bind:checked={() => settings.mutesGreetings, (mutesGreetings) => changeSettings({ mutesGreetings })}
  />
</Dialog>
