<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { MeetingView } from "../../backend";
  import Empty from "../../components/Empty.svelte";
  import Person from "../../components/Person.svelte";
  import { t } from "../../i18n";
  import { modelLabel } from "../../lib/names";
  import { isAtEnd } from "../../lib/scroll";
  import { hasSelection } from "../../lib/selection";
  import { isOver } from "../../sidebar/standing";
  import { openMeeting } from "../open-meeting.svelte";
  import Grounds from "./Grounds.svelte";
  import Round from "./Round.svelte";

  const { view }: { view: MeetingView } = $props();
  const meeting = openMeeting();

  /** Characters that always fit the two lines which the topic is given. */
  const SHORT_TOPIC = 70;

  let scroller = $state<HTMLElement>();
  const roundCount = $derived(view.rounds.length);
  const blockCount = $derived(
    roundCount + view.standings.length + view.rounds.flatMap((round) => round.followUps).length,
  );

  const opensAtEnd = untrack(() => meeting.awaitsRound || !isOver(view.card));

  // A long meeting shows its first screen at once, and builds the other rounds in steps.
  const ROUNDS_A_STEP = 5;
  const STEP_MS = 80;
  let built = $state(ROUNDS_A_STEP);
  $effect(() => {
    if (built >= roundCount) built = Infinity;
    if (built === Infinity) return;
    const timer = setTimeout(() => (built += ROUNDS_A_STEP), STEP_MS);
    return () => clearTimeout(timer);
  });

  // A new round, table or follow-up moves the view only for someone who asked for it, or who was
  // already at the end.
  $effect.pre(() => {
    if (blockCount === 0) return;
    const follows = untrack(() => {
      if (!scroller) return opensAtEnd;
      return meeting.awaitsRound || (isAtEnd(scroller) && !hasSelection(scroller));
    });
    meeting.awaitsRound = false;
    if (follows) void tick().then(() => scroller?.scrollTo({ top: scroller.scrollHeight }));
  });
</script>

<div class="scroller" bind:this={scroller}>
  <div
    class="board"
    style:--seats={Math.max(view.seats.length, 1)}
    style:--column={view.seats.length > 4 ? "210px" : "154px"}
  >
    {#if view.topic.trim() !== view.card.title}
      <div class="topic across row">
        <p class="clamp muted">{view.topic.slice(0, 1000)}</p>
        {#if view.topic.length > SHORT_TOPIC || view.topic.includes("\n")}<button
            class="link fine"
            onclick={() => meeting.read({ kind: "topic" })}
          >
            {t.board.wholeTopic}
          </button>{/if}
      </div>
    {/if}
    <Grounds {view} />
    <div class="seats columns">
      {#each view.seats as { name, role, model, sitsOut }, seat (seat)}<Person
          {name}
          {seat}
          {role}
          detail={sitsOut ? t.seats.sitsOut : model && modelLabel(model)}
        />{/each}
    </div>
    {#each view.rounds as round, index (index)}<Round
        {view}
        {round}
        isLatest={index === roundCount - 1}
        isBuilt={(opensAtEnd ? roundCount - 1 - index : index) < built}
      />{/each}
  </div>
  {#if roundCount === 0}<Empty text={t.meeting.empty} />{/if}
</div>

<style>
  /* WebKit does not work `cqw` out again when a scrollbar appears. */
  .scroller {
    overflow-y: scroll;
  }
  .board {
    width: max(100%, var(--seats) * var(--column) + 2 * var(--gutter));
    padding: 0 var(--gutter) 20px;
  }
  .board :global(.columns) {
    display: grid;
    grid-template-columns: repeat(var(--seats), minmax(0, 1fr));
    gap: 10px;
  }
  /* As wide as the view, and still while the columns scroll sideways. */
  .board :global(.across) {
    position: sticky;
    left: var(--gutter);
    width: calc(100cqw - 2 * var(--gutter));
  }
  .topic {
    align-items: baseline;
    padding-top: 14px;
  }
  .seats {
    position: sticky;
    z-index: 2;
    top: 0;
    margin: 0 calc(-1 * var(--gutter));
    padding: 12px var(--gutter) 8px;
    background: var(--bg);
  }
</style>
