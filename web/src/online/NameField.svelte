<!-- The name that a player goes by online. It is remembered as a setting. -->
<script lang="ts">
  import { changeSettings, settings } from "../state/settings.svelte";
  import { t } from "../text/later";
</script>

<label class="field">
  <span>{t.online.name}</span>
  <input
    maxlength="64"
    autocomplete="nickname"
    value={settings.name}
    oninput={(event) => changeSettings({ name: event.currentTarget.value })}
  >
</label>
