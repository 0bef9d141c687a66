<!-- A question that lies over the commentary, so that the board keeps its size. -->
<script lang="ts">
  interface Props {
    text: string;
    answers: [label: string, run: () => unknown][];
  }

  const { text, answers }: Props = $props();
</script>

<div class="card">
  <p role="alert">{text}</p>
  {#each answers as [label, run], at (label)}
    <button class={{ primary: at === 0 }} type="button" onclick={run}>{label}</button>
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
