<script lang="ts">
  import type { MeetingView } from "../backend";
  import Empty from "../components/Empty.svelte";
  import Person from "../components/Person.svelte";
  import Scroller from "../components/Scroller.svelte";
  import { t } from "../i18n";
  import { dotted, modelLabel } from "../lib/names";
  import { anchored } from "../lib/scroll";
  import { openMeeting } from "./open-meeting.svelte";
  import RoundTitle from "./RoundTitle.svelte";
  import { hasText } from "./turns";
  import TurnText from "./TurnText.svelte";
  import { totalsLine } from "./wording";

  const { view }: { view: MeetingView } = $props();
  const meeting = openMeeting();

  let chosen = $state(0);
  const seat = $derived(view.seats[chosen]);
  const turns = $derived(
    meeting.turns.filter(
      (turn) => turn.speaker === seat?.name && (hasText(turn) || turn.state.kind === "owed"),
    ),
  );
</script>

{#if view.seats.length === 0}
  <Empty text={t.meeting.empty} />
{:else}
  <div class="participants">
    <div class="seats" role="group" aria-label={t.meeting.tabs.participants}>
      {#each view.seats as { name, role }, index (index)}
        <button class="row" aria-pressed={index === chosen} onclick={() => (chosen = index)}>
          <Person {name} seat={index} detail={role} />
        </button>
      {/each}
    </div>
    {#key chosen}
      <Scroller label={seat?.name ?? t.meeting.tabs.participants}>
        <div class="sheet stacked">
          {#if seat?.model}<p class="fine muted">
              {dotted(modelLabel(seat.model), totalsLine(seat.totals))}
            </p>{/if}
          {#each turns as turn, index (index)}
            <section class="card" {@attach anchored}>
              {#if turn.part === "follow-up"}<h2>{t.followUp.name}</h2>{:else}<RoundTitle
                  round={turn.round}
                />{/if}
              <TurnText {turn} />
            </section>
          {/each}
        </div>
      </Scroller>
    {/key}
  </div>
{/if}

<style>
  .participants {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .seats {
    flex: none;
    width: clamp(160px, 19%, 240px);
    padding: 16px 0 16px calc(var(--gutter) - 8px);
    overflow-y: auto;
  }
  button {
    width: 100%;
    padding: 7px 8px;
    border: 1px solid transparent;
    border-radius: 8px;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed="true"] {
    border-color: var(--border-strong);
    background: var(--surface);
  }
  h2 {
    font-size: 13px;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 16px 22px;
  }
</style>
