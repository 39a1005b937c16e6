<script lang="ts">
  import { untrack } from "svelte";
  import CommandButton from "../commands/CommandButton.svelte";
  import { general } from "../commands/general";
  import Empty from "../components/Empty.svelte";
  import Scroller from "../components/Scroller.svelte";
  import { t } from "../i18n";
  import { belongsToInputMethod, isDialogOpen } from "../lib/keys";
  import { keepsEnd } from "../lib/scroll";
  import { navigation } from "../state/navigation.svelte";
  import Document from "../text/Document.svelte";
  import Board from "./board/Board.svelte";

  import Conclusion from "./conclusion/Conclusion.svelte";
  import Dialogs from "./Dialogs.svelte";
  import Dock from "./dock/Dock.svelte";
  import Header from "./Header.svelte";
  import Lab from "./lab/Lab.svelte";
  import Notices from "./Notices.svelte";
  import { provideMeeting, type OpenMeeting } from "./open-meeting.svelte";
  import Participants from "./Participants.svelte";
  import Reader from "./reader/Reader.svelte";
  import Seats from "./Seats.svelte";
  import Positions from "./stances/Positions.svelte";

  const { meeting }: { meeting: OpenMeeting } = $props();
  provideMeeting(untrack(() => meeting));
  const { view, tab, panes } = $derived(meeting);

  function onkeydown(event: KeyboardEvent): void {
    const isTaken = event.defaultPrevented || belongsToInputMethod(event) || isDialogOpen();
    if (event.key === "Escape" && !isTaken) meeting.read();
  }
</script>

<svelte:window {onkeydown} />

<!-- One that runs here stays in view, where it can be stopped. -->
{#if meeting.error && (view?.card.status !== "running" || view.elsewhere)}
  <Empty title={t.meeting.unreadable} text={meeting.error}>
    <div class="row">
      <button class="button" onclick={() => navigation.open(meeting.path)}>
        {t.tryAgain}
      </button><CommandButton command={general.newMeeting} />
    </div>
  </Empty>
{:else if view}
  <Header {view} />
  <Notices {view} />
  <div class="body">
    <div
      class={["panels", { "beside-one": panes.length === 1, covered: panes.length > 1 }]}
      role="tabpanel"
      aria-label={t.meeting.tabs[tab]}
    >
      <!-- The board stays in place, and so keeps its scroll position. -->
      <div class={["panel", { away: tab !== "board" }]} {@attach keepsEnd}><Board {view} /></div>
      {#if tab !== "board"}
        <div class="panel">
          {#if tab === "participants"}
            <Participants {view} />
          {:else if tab === "positions"}
            <Positions {view} />
          {:else if tab === "lab"}
            <Lab />
          {:else if tab === "seats"}
            <Seats {view} />
          {:else if tab === "transcript"}
            <Scroller label={t.meeting.tabs.transcript}>
              <div class="sheet"><Document source={{ kind: "transcript" }} outlined /></div>
            </Scroller>
          {:else}
            <Conclusion {view} />
          {/if}
        </div>
      {/if}
    </div>
    {#if panes.length > 0}<div class={["reader", { whole: panes.length > 1 }]}>
        <Reader {view} />
      </div>{/if}
  </div>
  <Dock {view} />
  <Dialogs {view} />
{/if}

<style>
  .body {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
    container-type: inline-size;
  }
  .panels {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  .panel {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .away,
  .covered {
    visibility: hidden;
  }
  .reader {
    display: flex;
    width: clamp(420px, 42%, 820px);
    border-left: 1px solid var(--border);
  }
  .whole {
    position: absolute;
    inset: 0;
    width: auto;
    border: 0;
  }
  @container (max-width: 820px) {
    .beside-one {
      visibility: hidden;
    }
    .reader {
      position: absolute;
      inset: 0;
      width: auto;
      border: 0;
    }
  }
</style>
