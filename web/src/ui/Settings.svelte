<script lang="ts">
  import { change, SPEEDS, settings, speed, THEMES } from "../state/settings.svelte";
  import { t } from "../text";
  import Choice from "./Choice.svelte";

  const onOff = (isOn: boolean): string => (isOn ? t.settings.on : t.settings.off);
</script>

<Choice
  legend={t.settings.speed}
  options={SPEEDS}
  label={(it) => t.settings.speeds[it]}
  value={speed()}
  onchange={(it) => change({ speed: it })}
/>
<div class="pair">
  <Choice
    legend={t.settings.sound}
    options={[true, false]}
    label={onOff}
    value={settings.sound}
    onchange={(sound) => change({ sound })}
  />
  <Choice
    legend={t.settings.preview}
    options={[true, false]}
    label={onOff}
    value={settings.preview}
    onchange={(preview) => change({ preview })}
  />
</div>
{#if settings.preview}
  <p class="faint">{t.settings.aboutPreview}</p>
{/if}
<Choice
  legend={t.settings.theme}
  options={THEMES}
  label={(it) => t.settings.themes[it]}
  value={settings.theme}
  onchange={(theme) => change({ theme })}
/>
<p class="faint">{t.settings.keys}</p>
<p class="faint">{navigator.serviceWorker?.controller ? t.app.isOffline : t.app.notOffline}</p>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
  }
</style>
