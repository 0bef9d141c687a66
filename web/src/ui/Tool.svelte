<!-- A button in the row under a board: an icon over a label. -->
<script lang="ts">
  import Icon, { type IconName } from "./Icon.svelte";

  interface Props {
    icon: IconName;
    label: string;
    enabled?: boolean;
    primary?: boolean;
    onclick: () => void;
  }

  const { icon, label, enabled = true, primary = false, onclick }: Props = $props();

  function click(): void {
    if (enabled) onclick();
  }
</script>

<!-- Never `disabled`, which would drop the keyboard's focus. -->
<button class={{ primary }} type="button" aria-disabled={!enabled} onclick={click}>
  <Icon name={icon} />
  {label}
</button>

<style>
  button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    max-width: 7rem;
    min-height: 3rem;
    padding: 0 0.25rem;
    font-size: 0.78rem;
    white-space: nowrap;
  }
  button:not(.primary) {
    border-color: transparent;
    background: none;
  }
  button[aria-disabled="true"] {
    opacity: 0.4;
    cursor: default;
  }
  @media (hover: hover) {
    button[aria-disabled="false"]:not(.primary):hover {
      border-color: var(--line);
      background: var(--card);
    }
  }
</style>
