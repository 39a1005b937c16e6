<script lang="ts">
  import { untrack } from "svelte";
  import { backend, type Teams, type TeamSettings, type TeamView } from "../../backend";
  import Banner from "../../components/Banner.svelte";
  import Person from "../../components/Person.svelte";
  import { t } from "../../i18n";
  import { form } from "../../launcher/form.svelte";
  import { modelLabel } from "../../lib/names";
  import ModelTest from "../../models/ModelTest.svelte";
  import { choiceLabel } from "../../models/wording";
  import { Edit } from "../edit.svelte";
  import SaveBar from "../SaveBar.svelte";
  import { sourceLine } from "../source";
  import ChangeModel from "../../models/ChangeModel.svelte";
  import SeatList from "./SeatList.svelte";
  import TeamChoice from "./TeamChoice.svelte";

  const { all, team, reload }: { all: Teams; team: TeamView; reload: () => Promise<void> } =
    $props();

  const edit = new Edit(
    "teams",
    untrack(() => team.name),
    () => team.settings,
  );
  const { facilitator } = $derived(edit.value);
  const unnamed = $derived(all.teams[0] === team ? t.teams.firstReady : t.teams.asGeneral);

  /** The model that facilitates while none is named. */
  const standIn = $derived(
    all.teams[0]?.settings.facilitator ??
      team.settings.seats.find((seat, index) => seat.enabled && !team.readiness[index]?.missing)
        ?.model ??
      null,
  );

  async function write(settings: TeamSettings): Promise<void> {
    await backend.saveTeam(team.name, settings);
    // Ticks made in the launcher would otherwise hide who has just been switched on or off.
    form.seats.value = {};
    await reload();
  }
</script>

<TeamChoice {all} {team} {edit} {reload} />
{#if all.everyone}
  <Banner tone="warn">{t.teams.everyone(modelLabel(all.everyone[0]), all.everyone[1])}</Banner>
{/if}
<SeatList
  bind:seats={edit.value.seats}
  saved={team}
  templates={all.templates}
  translations={all.translations}
  {reload}
/>
<section class="card rows">
  <div class="row wrap">
    <Person
      name={t.facilitator}
      seat={-1}
      detail={facilitator ? choiceLabel(facilitator) : unnamed}
    />
    {#if facilitator}
      <button class="link fine muted" onclick={() => (edit.value.facilitator = null)}>
        {t.teams.automatic}
      </button>
      <ModelTest model={facilitator} subject={t.facilitator} />
    {/if}
    <ChangeModel
      name={t.facilitator}
      current={facilitator ?? standIn}
      onchoose={(choice) => (edit.value.facilitator = choice)}
    />
  </div>
</section>
<div class="fine muted">
  <p class="verbatim">{t.teams.seatsSource(sourceLine(team.seatsSource))}</p>
  <p class="verbatim">{t.teams.facilitatorSource(sourceLine(team.facilitatorSource))}</p>
  <p class="verbatim">{t.setup.savedTo(all.configPath)}</p>
</div>
<SaveBar {edit} {write} />
