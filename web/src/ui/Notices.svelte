<!-- The notices that are showing. They take room above the page, so that they cover nothing. -->
<script lang="ts">
  import { dismiss, type Notice, notices, textOf } from "../state/notices.svelte";
  import { t } from "../text";
  import Icon from "./Icon.svelte";

  function act({ words, action }: Notice): void {
    dismiss(words);
    action?.run();
  }
</script>

<div class="notices" role="alert">
  {#each notices as notice (notice)}
    <div class="card">
      <p>{textOf(notice.words)}</p>
      {#if notice.action}
        <button type="button" class="primary" onclick={() => act(notice)}>
          {textOf(notice.action.label)}
        </button>
      {/if}
      <button type="button" aria-label={t.app.dismiss} onclick={() => dismiss(notice.words)}>
        <Icon name="close" />
      </button>
    </div>
  {/each}
</div>

<style>
  .notices {
    width: min(44rem, 100%);
    max-height: 35vh;
    margin: 0 auto;
    overflow-y: auto;
  }
  .card {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
    justify-content: end;
    margin: 0.3rem;
    padding: 0.3rem 0.3rem 0.3rem 0.8rem;
    border-color: var(--accent);
    font-size: 0.92rem;
    line-height: 1.2;
  }
  p {
    /* With large text, the buttons go below the words. */
    flex: 1 1 9rem;
  }
  button {
    padding: 0 0.6rem;
  }
</style>
