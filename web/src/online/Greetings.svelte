<!-- The players' latest greetings, for a few seconds. They lie over the game's title, and move nothing. -->
<script lang="ts">
  import { browser } from "../browser";
  import { SIDES } from "../core/game";
  import { t } from "../text/later";
  import type { Players } from "../text/player";
  import type { RemoteGame } from "./api";

  /** In milliseconds. */
  const TIME_SHOWN = 5000;

  const { remote, players }: { remote: RemoteGame; players: Players } = $props();
  const latest = $derived.by(() => {
    const all = SIDES.flatMap((side) => {
      const sent = remote.greetings[side];
      return sent && sent.age < TIME_SHOWN ? [{ ...sent, player: players[side] }] : [];
    });
    return all.sort((one, other) => one.age - other.age)[0];
  });
  let text = $derived(latest ? t.online.says(latest.player, latest.greeting) : "");

  $effect(() => {
    if (latest) return browser.timer.after(TIME_SHOWN - latest.age, () => (text = ""));
  });
</script>

<p class={{ shown: text }} role="status">{text}</p>

<style>
  p {
    position: absolute;
    top: 0;
    left: 0;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    pointer-events: none;
  }
  .shown {
    padding: 0.2rem 0.8rem;
    border-radius: 1rem 1rem 1rem 0.2rem;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
</style>
