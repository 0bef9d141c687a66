<!-- Radio buttons that are drawn as a row of tiles. -->
<script lang="ts" generics="T">
  interface Props {
    legend: string;
    options: readonly T[];
    label: (option: T) => string;
    value: T | undefined;
    onchange: (option: T) => void;
  }

  const { legend, options, label, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div>
    {#each options as option (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)}>
        {label(option)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  label {
    position: relative;
    flex: 1 1 auto;
    min-width: 27px;
    padding: 0.6rem min(0.45rem, 2vw);
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--card);
    text-align: center;
    overflow-wrap: normal;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    forced-color-adjust: none;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
</style>
