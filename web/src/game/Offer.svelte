<!-- A question under the commentary. It takes room of its own, and covers nothing. -->
<script lang="ts">
  interface Props {
    text: string;
    /** The first is drawn as the main one. */
    answers: { label: string; run: () => void }[];
  }

  const { text, answers }: Props = $props();
</script>

<div class="card">
  <p role="alert">{text}</p>
  {#each answers as { label, run }, index (index)}
    <button class={{ primary: index === 0 }} type="button" onclick={run}>{label}</button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    align-items: center;
    justify-content: end;
    padding: 0.25rem 0.3rem 0.25rem 0.7rem;
    font-size: 0.88rem;
    line-height: 1.15;
  }
  p {
    flex: 1 1 8rem;
    font-weight: 700;
  }
  button {
    padding: 0 0.6rem;
  }
</style>
