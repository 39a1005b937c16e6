<script lang="ts">
  import type { Launcher } from "../backend";
  import Person from "../components/Person.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../i18n";
  import { modelLabel } from "../lib/names";
  import SeatStatus from "../models/SeatStatus.svelte";
  import { shownTeam, teamLabel } from "../setup/teams/shown";
  import { navigation } from "../state/navigation.svelte";
  import { form } from "./form.svelte";
  import { isChosen } from "./launch.svelte";

  interface Props {
    launcher: Launcher;

    onchanged: () => void;
  }
  const { launcher, onchanged }: Props = $props();

  const PROJECTS_TEAM = "";
  const ownTeam = $derived(form.ownTeamIn(launcher));
  const teams = $derived.by(() => {
    const own = launcher.teams.map((name): [string, string] => [name, teamLabel(name)]);
    if (launcher.hasProjectTeam) own.unshift([PROJECTS_TEAM, t.launcher.projectTeam]);
    return own;
  });

  function edit(team: string): void {
    shownTeam.value = team;
    navigation.show("teams");
  }
</script>

<section class="card rows">
  <header class="row">
    <h2>{t.launcher.team}</h2>
    <Select
      label={t.launcher.team}
      value={ownTeam ?? PROJECTS_TEAM}
      options={teams}
      onchange={(name) => form.chooseTeam(name || null)}
    />
    <span class="grow truncate fine muted">
      {#if !launcher.facilitator}{t.launcher.firstFacilitates}{/if}
    </span>
    {#if ownTeam}<button class="link" onclick={() => edit(ownTeam)}>
        {t.launcher.editTeam}
      </button>{/if}
  </header>
  {#each launcher.seats as seat, index (seat.agentName)}
    <div class="seat row wrap">
      <label class="row grow" title={seat.description}>
        <input
          type="checkbox"
          checked={isChosen(seat)}
          onchange={(event) =>
            (form.seats.value = {
              ...form.seats.value,
              [seat.agentName]: event.currentTarget.checked,
            })}
        />
        <Person
          name={seat.name}
          seat={index}
          role={form.format?.roles === "personas" ? seat.persona : seat.role}
          detail={modelLabel(seat.model)}
        />
      </label>
      <SeatStatus name={seat.name} readiness={seat} onfixed={onchanged} />
    </div>
  {/each}
  {#if launcher.facilitator}
    <div class="seat chair row wrap">
      <Person name={t.facilitator} seat={-1} detail={modelLabel(launcher.facilitator.model)} />
      <SeatStatus name={t.facilitator} readiness={launcher.facilitator} onfixed={onchanged} />
    </div>
  {/if}
</section>

<style>
  h2 {
    font-size: inherit;
  }
  label {
    gap: 10px;
    cursor: pointer;
  }

  .chair > :global(.person) {
    margin-left: 25px;
  }
</style>
