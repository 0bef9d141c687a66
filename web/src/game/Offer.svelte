<!-- A question that lies over the commentary, so that the board keeps its size. -->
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
    position: absolute;
    inset: auto 0 0;
    z-index: 1;
    display: flex;
    gap: 0.35rem;
    align-items: center;
    min-height: 100%;
    padding: 0.2rem 0.3rem 0.2rem 0.7rem;
    font-size: 0.88rem;
    line-height: 1.15;
  }
  p {
    flex: 1;
    font-weight: 700;
  }
  button {
    padding: 0 0.6rem;
  }
</style>
