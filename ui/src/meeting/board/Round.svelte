<script lang="ts">
  import Columns2 from "@lucide/svelte/icons/columns-2";
  import GitBranch from "@lucide/svelte/icons/git-branch";
  import type { MeetingView, Part, RoundView } from "../../backend";
  import { t } from "../../i18n";
  import { anchored } from "../../lib/scroll";
  import { openMeeting } from "../open-meeting.svelte";
  import RoundTitle from "../RoundTitle.svelte";
  import Standing from "../stances/Standing.svelte";
  import { hasText, turnsOf } from "../turns";
  import { phaseName } from "../wording";
  import EntryLine from "./EntryLine.svelte";
  import FollowUp from "./FollowUp.svelte";
  import Overview from "./Overview.svelte";
  import TurnCard from "./TurnCard.svelte";

  interface Props {
    view: MeetingView;
    round: RoundView;
    isLatest: boolean;
    /** False leaves it an empty block for now. */
    isBuilt: boolean;
  }
  const { view, round, isLatest, isBuilt }: Props = $props();
  const meeting = openMeeting();

  // Only the current round has turns under way, so arriving text leaves the others alone.
  const turns = $derived(turnsOf(round, round.number === view.card.round ? meeting.live : []));
  const seated = $derived(turns.filter(({ part }) => part === "seated"));
  const standing = $derived(view.standings.find((standing) => standing.round === round.number));
  const readable = $derived(seated.filter(hasText));
</script>

{#snippet lines(wanted: Part, look: string)}
  {#each turns as { part, entry }, index (index)}
    {#if entry && part === wanted}<EntryLine {entry} class="aside across {look}" />{/if}
  {/each}
{/snippet}

{#snippet content()}
  <header class="across row">
    <div class="grow"><RoundTitle {round} /></div>
    {#if round.number !== null && view.can.branch.includes(round.number)}
      <button
        class="link fine muted"
        aria-label={t.branch.afterRound(view.card.unit, round.number)}
        onclick={() => (meeting.branching = round.number)}
      >
        <GitBranch />
        {t.branch.short}
      </button>
    {/if}
    {#if readable.length > 1}
      <button
        class="link fine muted"
        onclick={() => meeting.read(...readable.map((turn) => turn.target))}
      >
        <Columns2 />
        {t.board.sideBySide}
      </button>
    {/if}
  </header>
  {#if round.number !== null || readable.length > 0}
    <div class="columns">
      {#each view.seats as { name }, seat (seat)}
        <div class="cell">
          {#each seated.filter(({ speaker }) => speaker === name) as turn, index (index)}<TurnCard
              {turn}
              isRunning={isLatest && view.card.status === "running"}
            />{/each}
        </div>
      {/each}
    </div>
  {/if}
  {@render lines("unseated", "card")}
  {#if standing}<Standing {view} {standing} />{/if}
  {#if round.number !== null}
    <Overview
      number={round.number}
      overview={round.overview}
      isJudged={round.isJudged}
      {isLatest}
    />
  {/if}
  {@render lines("feedback", "feedback")}
  {#each round.followUps as followUp (followUp.question)}<FollowUp {followUp} />{/each}
{/snippet}

<section class={{ unbuilt: !isBuilt }} aria-label={phaseName(round.phase)} {@attach anchored}>
  {#if isBuilt}{@render content()}{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 9px;
    padding: 8px 0;
  }
  .unbuilt {
    height: 160px;
  }
  header {
    gap: 16px;
  }
  /* Not a grid: WebKit keeps a nested one's old height when the window narrows. */
  .cell {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
</style>
