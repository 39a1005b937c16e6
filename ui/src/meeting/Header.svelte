<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import type { MeetingView } from "../backend";
  import Select from "../components/Select.svelte";
  import Tabs from "../components/Tabs.svelte";
  import { format, t, worded } from "../i18n";
  import { dotted } from "../lib/names";
  import { currentRound, isOver, standing } from "../sidebar/standing";
  import { library } from "../state/library.svelte";
  import Actions from "./Actions.svelte";
  import { liveDetail, type LiveDetail } from "./live-detail";
  import { openMeeting, TABS } from "./open-meeting.svelte";
  import { totalsLine } from "./wording";

  const { view }: { view: MeetingView } = $props();
  const meeting = openMeeting();
  const { card } = $derived(view);

  /** For a screen reader, which would otherwise hear nothing between a round's start and its end. */
  const attendance = $derived.by(() => {
    const turns = card.status === "running" ? (view.rounds.at(-1)?.turns ?? []) : [];
    const cells = turns.filter(({ part }) => part === "seated");
    const answered = cells.filter(({ state }) => state.kind === "written").length;
    const absent = cells.filter(({ state }) => state.kind === "absent").length;
    return dotted(
      answered > 0 && t.meeting.answered(answered, cells.length),
      absent > 0 && t.list.absentees(absent),
    );
  });

  const progress = $derived.by(() => {
    if (view.converged) return t.meeting.converged(card.round);
    return (
      card.round > 0 &&
      (isOver(card) || card.fromPi ? t.rounds(card.unit, card.round) : currentRound(card))
    );
  });
  const facts = $derived(
    dotted(
      worded(card.label),
      library.nameOf(card),
      isOver(card) && format.day(card.created),
      progress,
      totalsLine(view.totals, isOver(card) ? null : view.budget?.usd),
      card.fromPi && t.fromPi,
    ),
  );
</script>

<header>
  <div class="row">
    <div class="grow">
      <h1 class="truncate" title={card.title}>{card.title}</h1>
      <p class="truncate muted" title={facts}>{facts}</p>
    </div>
    {#if meeting.tab === "board" && card.status === "running" && !view.elsewhere}
      <Select
        label={t.seats.liveDetail}
        value={liveDetail.value}
        options={Object.entries(t.seats.detail) as [LiveDetail, string][]}
        onchange={(detail) => (liveDetail.value = detail)}
      >
        <Eye />
      </Select>
    {/if}
    <Actions />
  </div>
  <Tabs
    value={meeting.tab}
    labels={t.meeting.tabs}
    hidden={TABS.filter((tab) => !meeting.tabs.includes(tab))}
    onchange={(tab) => meeting.showTab(tab)}
  />
  <span class="unseen" role="status">{dotted(standing(card), attendance)}</span>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 16px var(--gutter) 0;
    border-bottom: 1px solid var(--border);
  }
  /* A narrow window leaves the room to the title. */
  @media (max-width: 1060px) {
    .row :global(.select > span) {
      display: none;
    }
  }
  .row > :global(.select) {
    height: 36px;
  }
  h1 {
    font-size: 19px;
    letter-spacing: -0.015em;
  }
  p {
    font-size: 12.5px;
  }
</style>
