<!-- Stepping through a game, by touch and by the arrow keys. -->
<script lang="ts">
  import { t } from "../text";
  import { isPlainKey } from "../ui/keys";
  import Tool from "../ui/Tool.svelte";

  interface Props {
    canGoBack: boolean;
    canGoOn: boolean;
    first: () => void;
    back: () => void;
    forward: () => void;
    last: () => void;
    sideways?: (by: number) => void;
  }

  const { canGoBack, canGoOn, first, back, forward, last, sideways }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    const keys: Record<string, (() => void) | false | undefined> = {
      Home: first,
      ArrowLeft: canGoBack && back,
      ArrowRight: canGoOn && forward,
      End: last,
      ArrowUp: sideways && (() => sideways(-1)),
      ArrowDown: sideways && (() => sideways(1)),
    };
    const action = isPlainKey(event) && keys[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window {onkeydown} />

<Tool icon="first" label={t.analysis.first} enabled={canGoBack} onclick={first} />
<Tool icon="back" label={t.analysis.back} enabled={canGoBack} onclick={back} />
<Tool icon="forward" label={t.analysis.forward} enabled={canGoOn} onclick={forward} />
<Tool icon="last" label={t.analysis.last} enabled={canGoOn} onclick={last} />
