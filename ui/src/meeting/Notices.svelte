<script lang="ts">
  import type { MeetingView } from "../backend";
  import CommandButton from "../commands/CommandButton.svelte";
  import { meetingCommands } from "../commands/meeting";
  import Banner from "../components/Banner.svelte";
  import { t } from "../i18n";
  import { openMeeting } from "./open-meeting.svelte";
  import SeatControls from "./SeatControls.svelte";
  import { absenceReason } from "./wording";

  const { view }: { view: MeetingView } = $props();
  const meeting = openMeeting();
  const { finishSideJobs, editBudget } = $derived(meetingCommands(meeting));
</script>

<div class="notices">
  {#if meeting.error}<Banner tone="bad" lead={t.meeting.unreadable + t.notice.fullStop}>
      {meeting.error}
      {t.notice.stillRunning}
    </Banner>{/if}
  {#if view.problem}<Banner tone="bad" lead={view.isOffline ? t.notice.offline : t.notice.problem}>
      {view.problem}
      {view.isOffline ? t.notice.offlineNext : t.notice.problemNext}
    </Banner>{/if}
  {#if view.projectAccess === "lapsed" && view.can.reseat}
    <Banner tone="warn" lead={t.access.lapsed}>
      {t.access.lapsedWhy}
      {#snippet actions()}
        <button class="button small" title={t.access.hint} onclick={() => meeting.letRead(true)}>
          {t.access.allow}
        </button>
      {/snippet}
    </Banner>
  {/if}
  {#if view.isBudgetLowered && view.can.feedback}
    <Banner tone="note">
      {t.budget.lowered}
      {#snippet actions()}<CommandButton command={editBudget} class="button small" />{/snippet}
    </Banner>
  {/if}
  {#if finishSideJobs.isEnabled}
    <Banner tone="warn" lead={t.followUp.cutOff}>
      {#snippet actions()}
        <CommandButton command={finishSideJobs} class="button small" />
      {/snippet}
    </Banner>
  {/if}
  {#each view.streaks as { last, backIn }, index (index)}
    {const seat = $derived(view.seats[meeting.seatOf(last.speaker)])}
    {#snippet controls()}
      {#if seat}<SeatControls {view} {seat} />{/if}
    {/snippet}
    {#if backIn === null && seat?.sitsOut}
      {#if meeting.tab === "board"}
        <Banner tone="note" lead={t.seats.sitsOutLead(seat.name)} actions={controls}>
          {t.seats.sitsOutWhy}
        </Banner>
      {/if}
    {:else if backIn === null}
      <Banner
        tone="warn"
        lead={t.notice.failing(last.speaker) + t.notice.fullStop}
        actions={controls}
      >
        {#if last.source === "recorded"}{t.notice.lastError(absenceReason(last))}{/if}
      </Banner>
    {:else if meeting.tab === "board"}
      <Banner tone="note" lead={t.notice.failedEarlier(last.speaker) + t.notice.fullStop}>
        {t.notice.backIn(view.card.unit, backIn)}
      </Banner>
    {/if}
  {/each}
  {#if view.damage.length > 0}<Banner tone="warn" lead={t.notice.damage}>
      {view.damage.join(" ")}
    </Banner>{/if}
  {#if meeting.tab === "board"}
    {#each view.notes as note, index (index)}<Banner tone="note" lead={t.notice.note}>
        {note}
      </Banner>{/each}
  {/if}
</div>

<style>
  .notices {
    display: grid;
    flex: none;
    gap: 6px;
    max-height: 28vh;
    overflow-y: auto;
  }
  .notices:has(:global(.banner)) {
    padding: 10px var(--gutter);
    border-bottom: 1px solid var(--border);
  }
</style>
