<!-- How the player wants to be told that an online game waits for their move. -->
<script lang="ts">
  import { ALERTS, type Settings } from "../state/preferences";
  import { changeSettings, settings } from "../state/settings.svelte";
  import { t } from "../text/later";
  import Choice from "../ui/Choice.svelte";
  import { canNotify } from "./attention";

  let isAllowed = $state(canNotify());

  async function choose(alerts: Settings["alerts"]): Promise<void> {
    changeSettings({ alerts });
    if (alerts === "notification" && "Notification" in window) await Notification.requestPermission();
    isAllowed = canNotify();
  }
</script>

<Choice
  legend={t.online.alerts}
  options={ALERTS}
  label={(alerts) => t.online.alertKinds[alerts]}
  value={settings.alerts}
  onchange={choose}
/>
{#if settings.alerts === "notification" && !isAllowed}
  <p class="faint" role="status">{t.online.cannotNotify}</p>
{/if}
