<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { backend, type MeetingView } from "../backend";
  import CommandButton from "../commands/CommandButton.svelte";
  import { general } from "../commands/general";
  import Banner from "../components/Banner.svelte";
  import Confirm from "../components/Confirm.svelte";
  import Field from "../components/Field.svelte";
  import Select from "../components/Select.svelte";
  import TextField from "../components/TextField.svelte";
  import { t } from "../i18n";
  import { teamLabel } from "../setup/teams/shown";
  import { asking } from "../state/consent.svelte";
  import { library } from "../state/library.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { Resource } from "../state/resource.svelte";
  import { openMeeting } from "./open-meeting.svelte";

  const { view, round }: { view: MeetingView; round: number } = $props();
  const meeting = openMeeting();
  const { card } = $derived(view);

  const UNCHANGED = "";
  const teams = new Resource(backend.teams);
  onMount(() => void teams.load());

  let feedback = $state("");
  let team = $state(meeting.isSample ? "general" : UNCHANGED);
  let readProject = $state(untrack(() => view.projectAccess === "granted"));

  const roundOptions = $derived(
    view.can.branch.map((number): [string, string] => [String(number), t.round(card.unit, number)]),
  );
  const teamOptions = $derived.by(() => {
    const own = (teams.value?.teams ?? []).map(({ name }): [string, string] => [
      name,
      teamLabel(name),
    ]);
    if (!meeting.isSample)
      own.unshift([UNCHANGED, card.fromPi ? t.branch.usualTeam : t.branch.sameTeam]);
    return own;
  });
  const lacksModels = $derived(
    !!teams.value?.teams
      .find(({ name }) => name === team)
      ?.readiness.every(({ missing }) => missing),
  );

  async function branch(): Promise<void> {
    const request = { round, feedback, team: team || null, model: null, readProject };
    navigation.open(
      await asking.around((agreed) => backend.branch(meeting.path, { ...request, agreed })),
    );
  }
</script>

<Confirm
  title={t.branch.title}
  action={t.branch.start}
  disabled={lacksModels}
  onconfirm={branch}
  onclose={() => (meeting.branching = null)}
>
  <div class="form">
    <p class="muted">{t.branch.explanation}</p>
    <div class="pair">
      <Field label={t.branch.after}>
        <Select
          label={t.branch.after}
          value={String(round)}
          options={roundOptions}
          onchange={(number) => (meeting.branching = Number(number))}
        />
      </Field>
      <Field label={t.launcher.team} hint={teams.error ?? undefined}>
        <Select
          label={t.launcher.team}
          value={team}
          options={teamOptions}
          onchange={(name) => (team = name)}
        />
      </Field>
    </div>
    {#if lacksModels}<Banner tone="invite">
        {t.branch.noModel}{#snippet actions()}<CommandButton
            command={general.connect}
            class="button small"
          />{/snippet}
      </Banner>{/if}
    <TextField
      label={t.branch.feedback}
      hint={t.branch.feedbackHint}
      rows={4}
      bind:value={feedback}
    />
    {#if library.nameOf(card) !== null}
      <label class="row" title={t.access.hint}>
        <input type="checkbox" bind:checked={readProject} />
        {t.access.mayRead}
      </label>
    {/if}
  </div>
</Confirm>
