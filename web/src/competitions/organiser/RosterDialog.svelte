<!-- Adds a pasted list of players, after showing how it has been read. -->
<script lang="ts">
  import { t } from "../../text/later";
  import Check from "../../ui/Check.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import FileButton from "../../ui/FileButton.svelte";
  import Form from "../../ui/Form.svelte";
  import SubmitBar from "../../ui/SubmitBar.svelte";
  import { Submission } from "../../ui/submission.svelte";
  import type { DialogProps } from "./props";
  import { type ColumnRole, linesOf, readRoster, whichAreEntered } from "./roster";
  import { rosterText } from "./roster-file";

  const ROLES: ColumnRole[] = ["name", "player", "team", "unused"];
  /** Far more than any roster. A larger file is the wrong one, and would stall the page. */
  const MOST_CHARACTERS = 300_000;

  const { competition, organiser, onclose }: DialogProps = $props();
  const submission = new Submission();
  let text = $state("");
  const isTooLong = $derived(text.length > MOST_CHARACTERS);
  const roster = $derived(readRoster(isTooLong ? "" : text));
  let roles = $derived(roster.roles);
  let fillsTeams = $state(false);
  const lacksSomeTeams = $derived(
    roles.includes("team") &&
      linesOf(roster.rows, roles).some(({ entry, isPlayer }) => isPlayer && !entry.team),
  );
  /** By line, where the organiser has overruled a guess. */
  let choices: Record<number, boolean> = $state({});

  const lines = $derived.by(() => {
    const guessed = linesOf(roster.rows, roles, fillsTeams);
    const areEntered = whichAreEntered(
      guessed.map(({ entry }) => entry),
      competition.players,
    );
    return guessed.map(({ entry, isPlayer }, index) => {
      const isEntered = areEntered[index] ?? false;
      return { entry, isEntered, isChosen: choices[index] ?? (isPlayer && !isEntered) };
    });
  });
  const chosen = $derived(lines.filter(({ isChosen }) => isChosen).map(({ entry }) => entry));

  function setText(changed: string): void {
    text = changed;
    choices = {};
  }

  function exampleIn(column: number): string {
    return roster.rows.find(({ isPlayer, cells }) => isPlayer && cells[column])?.cells[column] ?? "";
  }

  function setRole(column: number, role: string): void {
    roles = roles.map((old, other) => (other === column ? (role as ColumnRole) : old));
    choices = {};
  }

  async function openFile(file: File): Promise<void> {
    const contents = await rosterText(file);
    if (contents === null) throw new Error(t.roster.notText);
    if (contents.length > MOST_CHARACTERS) throw new Error(t.roster.tooLong);
    setText(contents);
  }

  async function add(): Promise<void> {
    if (chosen.length === 0) throw new Error(isTooLong ? t.roster.tooLong : t.roster.nobody);
    await organiser.addRoster(chosen);
    onclose();
  }
</script>

<Dialog title={t.roster.title} {onclose}>
  <Form onsubmit={() => submission.run(add)}>
    <label class="field">
      <span>{t.roster.paste}</span>
      <textarea
        rows="3"
        wrap="off"
        placeholder={t.roster.example}
        bind:value={() => text, setText}
      ></textarea>
    </label>
    <FileButton label={t.roster.file} onchoose={(file) => submission.run(() => openFile(file))} />
    {#if roles.length > 1 || (roster.rows.length > 0 && !roles.includes("name"))}
      <div class="tiles">
        {#each roles as role, column (column)}
          {#if exampleIn(column)}
            <label class="field">
              <span class="column">{t.roster.column(roster.headings[column] || exampleIn(column))}</span>
              <select value={role} onchange={({ currentTarget }) => setRole(column, currentTarget.value)}>
                {#each ROLES as option (option)}
                  <option value={option}>{t.roster.roles[option]}</option>
                {/each}
              </select>
            </label>
          {/if}
        {/each}
      </div>
    {/if}
    {#if lacksSomeTeams}
      <Check label={t.roster.fillsTeams} bind:checked={fillsTeams} />
    {/if}
    {#if lines.length > 0}
      <fieldset>
        <legend>{t.roster.check}</legend>
        {#each lines as { entry, isEntered, isChosen }, index (index)}
          <label class="line">
            <input type="checkbox" checked={isChosen} onchange={() => (choices[index] = !isChosen)}>
            <span>
              <b><bdi>{entry.name}</bdi></b>
              <bdi class="faint"
                >{t.ruleSet.details([entry.team ?? "", isEntered ? t.roster.alreadyEntered : ""])}</bdi
              >
            </span>
          </label>
        {/each}
      </fieldset>
    {/if}
    <SubmitBar label={t.roster.add(chosen.length)} {submission} />
  </Form>
</Dialog>

<style>
  .column {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .line {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 1.8rem;
  }
  .line input {
    flex: none;
    width: 1.2rem;
    height: 1.2rem;
  }
</style>
