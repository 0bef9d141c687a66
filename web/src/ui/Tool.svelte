<!-- A button in the row under a board: an icon over a label. -->
<script lang="ts">
  import Icon, { type IconName } from "./Icon.svelte";

  interface Props {
    icon: IconName;
    label: string;
    /** For a screen reader, what the icon adds to the label. */
    description?: string;
    enabled?: boolean;
    primary?: boolean;
    onclick: () => void;
  }

  const { icon, label, description, enabled = true, primary = false, onclick }: Props = $props();

  function click(): void {
    if (enabled) onclick();
  }
</script>

<!-- Never `disabled`, which would drop the keyboard's focus. -->
<button class={{ primary }} type="button" title={description} aria-disabled={!enabled} onclick={click}>
  <Icon name={icon} />
  {label}
</button>

<style>
  button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0;
    max-width: 7rem;
    min-width: 40px;
    min-height: max(44px, 6vmin);
    padding: 0;
    /* Six labels must fit across a phone, however large its text. */
    font-size: min(0.78rem, 3.7vmin);
    line-height: 1.2;
    white-space: nowrap;
  }
  /* Translations are longer. */
  button:not(:lang(en)) {
    min-width: auto;
    padding: 0 1px;
    font-size: min(0.78rem, 3.3vmin);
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
