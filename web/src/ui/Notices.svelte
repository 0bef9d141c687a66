<!-- The notices that are showing, over the top of the page. -->
<script lang="ts">
  import { dismiss, type Notice, notices } from "../state/notices.svelte";
  import { t } from "../text";
  import Icon from "./Icon.svelte";

  function act({ text, action }: Notice): void {
    dismiss(text);
    action?.run();
  }
</script>

<div class="notices" role="alert">
  {#each notices as notice (notice)}
    <div class="card">
      <p>{notice.text}</p>
      {#if notice.action}
        <button type="button" class="primary" onclick={() => act(notice)}>
          {notice.action.label}
        </button>
      {/if}
      <button type="button" aria-label={t.app.dismiss} onclick={() => dismiss(notice.text)}>
        <Icon name="close" />
      </button>
    </div>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    inset: 0.3rem 0.3rem auto;
    z-index: 5;
    display: grid;
    gap: 0.3rem;
    max-width: 36rem;
    margin: 0 auto;
  }
  .card {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    padding: 0.3rem 0.3rem 0.3rem 0.8rem;
    border-color: var(--accent);
    font-size: 0.92rem;
    line-height: 1.2;
    box-shadow: 0 0.3rem 1rem #0006;
  }
  p {
    flex: 1;
  }
  button {
    padding: 0 0.6rem;
  }
</style>
