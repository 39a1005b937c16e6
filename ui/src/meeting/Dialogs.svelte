<!-- The dialogs that a meeting's commands open. -->
<script lang="ts">
  import { backend, type MeetingView, type ModelChoice } from "../backend";
  import Confirm from "../components/Confirm.svelte";
  import { t } from "../i18n";
  import ModelDialog from "../models/ModelDialog.svelte";
  import { choiceLabel } from "../models/wording";
  import { NO_CONSENT } from "../state/consent.svelte";
  import { library } from "../state/library.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { toast } from "../state/toast.svelte";
  import BranchDialog from "./BranchDialog.svelte";
  import BudgetDialog from "./BudgetDialog.svelte";
  import { openMeeting } from "./open-meeting.svelte";

  const { view }: { view: MeetingView } = $props();

  const meeting = openMeeting();
  let typedTitle = $state<string | null>(null);
  const title = $derived(typedTitle ?? view.card.title);

  function onclose(): void {
    [meeting.dialog, typedTitle] = [null, null];
  }

  async function trash(): Promise<void> {
    await backend.trash(meeting.path);
    meeting.message.value = "";
    meeting.edit.discard();
    navigation.show("launcher");
    library.refresh();
  }

  async function changeModel(speaker: string | null, choice: ModelChoice): Promise<void> {
    const model = await backend.modelName(choice);
    await backend.act(meeting.path, { type: "change-model", speaker, model }, NO_CONSENT);
    toast.say(t.seats.changed(speaker ?? t.facilitator, choiceLabel(choice)));
  }
</script>

{#if meeting.branching !== null}<BranchDialog {view} round={meeting.branching} />{/if}
{#if meeting.dialog?.kind === "rename"}
  <Confirm
    title={t.meeting.renameTitle}
    action={t.save}
    disabled={!title.trim()}
    onconfirm={() => backend.act(meeting.path, { type: "rename", title }, NO_CONSENT)}
    {onclose}
  >
    <input
      class="field"
      aria-label={t.meeting.title}
      bind:value={() => title, (typed) => (typedTitle = typed)}
      onfocus={(event) => event.currentTarget.select()}
    />
  </Confirm>
{:else if meeting.dialog?.kind === "trash"}
  <Confirm title={t.meeting.trashTitle} action={t.meeting.trash} danger onconfirm={trash} {onclose}>
    {t.meeting.trashBody(view.card.title)}
  </Confirm>
{:else if meeting.dialog?.kind === "budget"}
  <BudgetDialog {view} {onclose} />
{:else if meeting.dialog?.kind === "model"}
  {const { speaker, current } = $derived(meeting.dialog)}
  <ModelDialog
    title={t.models.changeTitle(speaker ?? t.facilitator)}
    {current}
    use={{ label: () => t.models.use, run: (choice) => changeModel(speaker, choice) }}
    {onclose}
  />
{/if}
