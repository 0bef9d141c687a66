<!-- The settings, as the menu shows them. -->
<script lang="ts">
  import { SPEEDS } from "../board/pacing";
  import AlertsChoice from "../online/AlertsChoice.svelte";
  import LargeTables from "../proving/LargeTables.svelte";
  import { THEMES } from "../state/preferences";
  import { changeSettings, currentSpeed, settings } from "../state/settings.svelte";
  import { t } from "../text/later";
  import Choice from "./Choice.svelte";

  const onOff = (isOn: boolean): string => (isOn ? t.settings.on : t.settings.off);
</script>

<Choice
  legend={t.speed.label}
  options={SPEEDS}
  label={(speed) => t.speed.names[speed]}
  value={currentSpeed()}
  onchange={(speed) => changeSettings({ speed })}
/>
<div class="tiles">
  <Choice
    legend={t.settings.sound}
    options={[true, false]}
    label={onOff}
    value={settings.sound}
    onchange={(sound) => changeSettings({ sound })}
  />
  <Choice
    legend={t.settings.preview}
    options={[true, false]}
    label={onOff}
    value={settings.preview}
    onchange={(preview) => changeSettings({ preview })}
  />
</div>
{#if settings.preview}
  <p class="faint">{t.settings.aboutPreview}</p>
{/if}
<Choice
  legend={t.settings.theme}
  options={THEMES}
  label={(theme) => t.settings.themes[theme]}
  value={settings.theme}
  onchange={(theme) => changeSettings({ theme })}
/>
<AlertsChoice />
<section>
  <h3>{t.proving.title}</h3>
  <LargeTables offersRemoval />
</section>
<p class="faint">{t.settings.keys}</p>
<p class="faint">{navigator.serviceWorker?.controller ? t.settings.isOffline : t.settings.notOffline}</p>
