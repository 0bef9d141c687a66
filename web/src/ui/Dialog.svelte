<!-- A modal dialog. It is open while it is mounted, and then hands the focus back. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../text";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** It stays in sight while the rest scrolls. */
    footer?: Snippet;
  }

  const { title, onclose, children, footer }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector("h2")?.focus();
    dialog.addEventListener("click", (event) => {
      // The dialog's children cover it, so a click on the element itself is on its backdrop.
      if (event.target === dialog) onclose();
    });
    return () => {
      const isAnotherOpen = document.querySelector("dialog[open]") !== null;
      if (opener instanceof HTMLElement && !isAnotherOpen) opener.focus();
    };
  }
</script>

<dialog {@attach showModal} aria-labelledby={id} {onclose}>
  <div class="head">
    <h2 {id} tabindex="-1">{title}</h2>
    <button type="button" aria-label={t.app.close} onclick={onclose}><Icon name="close" /></button>
  </div>
  <div class="body stack">{@render children()}</div>
  {#if footer}
    <div class="foot">{@render footer()}</div>
  {/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: min(30rem, 100% - 1rem);
    max-width: none;
    max-height: calc(100% - 1rem);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--page);
    color: var(--ink);
    font-size: 1rem;
    text-align: start;
  }
  dialog::backdrop {
    background: #120a04a6;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.4rem 0.4rem 0 1rem;
  }
  h2 {
    outline: none;
  }
  .head button {
    padding: 0 0.6rem;
    border: 0;
    background: none;
  }
  .body {
    position: relative;
    padding: 0.4rem 1rem 1rem;
    overflow-y: auto;
  }
  .foot {
    display: grid;
    gap: 0.4rem;
    padding: 0.6rem 1rem;
    border-top: 1px solid var(--line);
  }
</style>
