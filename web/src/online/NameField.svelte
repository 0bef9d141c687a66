<script lang="ts">
  import { change, settings } from "../state/settings.svelte";
  import { t } from "../text";
</script>

<label class="field">
  <span>{t.online.name}</span>
  <input
    maxlength="64"
    autocomplete="nickname"
    value={settings.name}
    oninput={(event) => change({ name: event.currentTarget.value })}
  >
</label>
