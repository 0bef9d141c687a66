<!-- Radio buttons that are drawn as a row of tiles. -->
<script lang="ts" generics="T">
  interface Props {
    legend: string;
    options: readonly T[];
    label: (option: T) => string;
    /** For labels that are not in the page's language. */
    languageOf?: (option: T) => string;
    value: T | undefined;
    onchange: (option: T) => void;
  }

  const { legend, options, label, languageOf, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div>
    {#each options as option (option)}
      <label lang={languageOf?.(option)}>
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)}>
        <span>{label(option)}</span>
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
    display: grid;
    flex: 1 1 auto;
    min-width: 27px;
  }
  span {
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
  input:checked + span {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    forced-color-adjust: none;
  }
  input:focus-visible + span {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
</style>
