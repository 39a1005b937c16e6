<!-- Which team is shown, and making and removing teams. -->
<script lang="ts">
  import { backend, type Teams, type TeamSettings, type TeamView } from "../../backend";
  import Confirm from "../../components/Confirm.svelte";
  import Select from "../../components/Select.svelte";
  import TextField from "../../components/TextField.svelte";
  import { t } from "../../i18n";

  import type { Edit } from "../edit.svelte";
  import { shownTeam, teamLabel } from "./shown";

  interface Props {
    all: Teams;
    team: TeamView;
    edit: Edit<TeamSettings>;
    reload: () => Promise<void>;
  }
  const { all, team, edit, reload }: Props = $props();

  let asking = $state<"new" | "copy" | "remove" | null>(null);
  let typed = $state("");

  const name = $derived(typed.trim().replace(/\s+/g, " "));
  const description = $derived(team.description);
  const isTaken = $derived(all.teams.some((other) => other.name === name));
  const removal = $derived(team.isBuiltIn ? t.teams.reset : t.teams.remove);
  const isRemovable = $derived([team.seatsSource, team.facilitatorSource].includes(all.configPath));

  function ask(question: "new" | "copy"): void {
    [typed, asking] = ["", question];
  }

  async function create(): Promise<void> {
    const starter = { seats: all.templates.slice(0, 2), facilitator: null };
    await backend.saveTeam(name, asking === "copy" ? edit.value : starter);
    await reload();
    shownTeam.value = name;
  }

  async function remove(): Promise<void> {
    await backend.removeTeam(team.name);
    // Before, since the editor of a team that is gone goes with it. After, for one that was only reset.
    edit.discard();
    await reload();
    edit.discard();
  }
</script>

<div class="choice row">
  <Select
    label={t.launcher.team}
    value={team.name}
    options={all.teams.map(({ name }) => [name, teamLabel(name)])}
    onchange={(name) => (shownTeam.value = name)}
  />
  <p class="grow truncate fine muted" title={description}>{description}</p>
  <button class="button small" onclick={() => ask("new")}>{t.teams.new}</button>
  <button class="button small" onclick={() => ask("copy")}>{t.teams.copy}</button>
  {#if isRemovable}
    <button class="button small" onclick={() => (asking = "remove")}>{removal.action}</button>
  {/if}
</div>

{#if asking === "remove"}
  <Confirm
    title={removal.title(teamLabel(team.name))}
    action={removal.action}
    danger
    onconfirm={remove}
    onclose={() => (asking = null)}
  >
    {removal.body}
  </Confirm>
{:else if asking}
  <Confirm
    title={t.teams[asking]}
    action={t.teams.create}
    disabled={!name || isTaken}
    onconfirm={create}
    onclose={() => (asking = null)}
  >
    <TextField
      label={t.teams.name}
      hint={isTaken ? t.setup.nameTaken : undefined}
      bind:value={typed}
    />
  </Confirm>
{/if}

<style>
  .choice > :global(.select) {
    height: 34px;
    padding-left: 12px;
    font-size: 15px;
    font-weight: 600;
  }
</style>
