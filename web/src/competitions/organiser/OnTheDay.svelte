<!-- What to do about each thing that happens on the day. -->
<script lang="ts">
  import { t } from "../../text/later";
</script>

<div>
  {#each t.organiser.onTheDay as { trouble, answer } (trouble)}
    <details>
      <summary>{trouble}</summary>
      <p>{answer}</p>
    </details>
  {/each}
</div>
