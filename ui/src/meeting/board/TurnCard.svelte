<script lang="ts">
  import FolderSearch from "@lucide/svelte/icons/folder-search";
  import X from "@lucide/svelte/icons/x";
  import { format, t } from "../../i18n";
  import { hasModifier } from "../../lib/keys";
  import { dotted, modelLabel } from "../../lib/names";
  import { hasSelection } from "../../lib/selection";
  import { asHtml } from "../../text/escape";
  import Prose from "../../text/Prose.svelte";
  import Activity from "../Activity.svelte";
  import { liveDetail } from "../live-detail";
  import { openMeeting } from "../open-meeting.svelte";
  import TurnControls from "../TurnControls.svelte";
  import { hasText, isTurn, type Turn } from "../turns";
  import { absenceReason, failureReason, lookupsLine, spendLine } from "../wording";

  const { turn, isRunning }: { turn: Turn; isRunning: boolean } = $props();
  const meeting = openMeeting();
  const { entry, live, absence } = $derived(turn);

  const isOpen = $derived(meeting.panes.some((target) => isTurn(turn, target)));
  const showsText = $derived(liveDetail.value !== "state");
  const model = $derived(meeting.view?.seats[meeting.seatOf(turn.speaker)]?.model);
  const isWriting = $derived(showsText && live?.activity === "writing");
  const isThinking = $derived(showsText && live?.activity === "thinking");
  const html = $derived(
    entry?.summaryHtml ?? (isWriting ? live?.tailHtml : null) ?? asHtml(plainText()),
  );
  const opens = $derived(absence ? t.turn.details : t.turn.read);

  function plainText(): string {
    if (absence) return absenceReason(absence);
    if (live && !showsText) return "";
    if (live?.activity === "thinking") return live.tail;
    if (live?.activity === "reading") return live.lookups.slice(-3).join(" · ");
    if (live?.lastFailure) return t.turn.attemptFailed(live.retry, failureReason(live.lastFailure));
    if (live) return live.activity === "queued" ? t.turn.queuedHint : "";
    if (turn.state.kind === "sat-out") return t.seats.satOut;
    if (turn.state.kind === "owed") return isRunning ? t.turn.awaitsTurn : t.turn.awaitsResume;
    return isRunning ? t.turn.noEntryYet : t.turn.noEntry;
  }

  function open(event: MouseEvent): void {
    meeting.read(...(hasModifier(event) && !isOpen ? meeting.panes : []), turn.target);
  }

  function onclick(event: MouseEvent & { currentTarget: Element }): void {
    const isOnControl = (event.target as Element).closest("a, button");
    if (hasText(turn) && !isOnControl && !hasSelection(event.currentTarget)) open(event);
  }
</script>

<!-- Not a button, whose text could not be selected. The keyboard uses the one in its footer. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<article
  class={[
    "card",
    {
      live,
      entry,
      absence,
      skipped: absence?.kind === "skipped",
      vacant: !hasText(turn),
      owed: turn.state.kind === "owed",
      open: isOpen,
      brief: !showsText,
    },
  ]}
  aria-label={turn.speaker}
  {onclick}
>
  {#if absence}<strong><X /> {t.turn.absent}</strong>{/if}
  <div
    class={[
      "text",
      {
        tail: isWriting || isThinking,
        muted: !entry && !absence && !isWriting,
        thinking: isThinking,
      },
    ]}
  >
    <Prose blocks={[html]} />
  </div>
  {#if entry?.lookups.length}
    <p
      class="fine muted truncate"
      title={entry.lookups.map(({ tool, target }) => `${tool} ${target}`).join("\n")}
    >
      <FolderSearch />
      {lookupsLine(entry)}
    </p>
  {:else if showsText && live?.lookups.length && live.activity !== "reading"}
    <p class="latest fine muted truncate" title={live.lookups.join("\n")}>
      <FolderSearch />
      {live.lookups.at(-1)}
    </p>
  {/if}
  {#if entry?.cutShort || entry?.sawSummaries || entry?.withoutTools}
    <p>
      {#if entry.withoutTools}<span class="badge warn" title={t.lookups.withoutToolsHint}>
          {t.lookups.withoutTools}
        </span>{/if}
      {#if entry.cutShort}<span class="badge warn" title={t.turn.cutShortHint}>
          {t.turn.cutShort}
        </span>{/if}
      {#if entry.sawSummaries}<span
          class="badge"
          title={t.turn.sawSummariesHint(entry.sawSummaries)}
        >
          {t.turn.sawSummaries}
        </span>{/if}
    </p>
  {/if}
  {#if live && liveDetail.value === "full"}
    <div class="facts fine muted">
      {#if model}<p class="truncate" title={model}>{modelLabel(model)}</p>{/if}
      <p>{dotted(t.turn.attempt(live.retry + 1), t.cost.about(format.tokens(live.tokens)))}</p>
    </div>
  {/if}
  <footer class="row fine muted">
    <span class={["grow", { truncate: !entry }]}>
      {#if live}<Activity {live} />{:else if entry?.spend}{spendLine(
          entry.spend,
          entry.tokens,
        )}{:else if absence?.attempts}{t.turn.attempts(absence.attempts)}{/if}
    </span>
    {#if hasText(turn)}<button
        class={["link muted", { "on-demand": !absence }]}
        aria-label="{opens}: {turn.speaker}"
        onclick={open}
      >
        {opens}
      </button>{/if}
    <TurnControls {turn} />
  </footer>
</article>

<style>
  article {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 6px;
    min-height: 64px;
    padding: 11px 13px 10px;
  }
  article:not(.vacant) {
    cursor: pointer;
  }
  .entry:hover {
    border-color: var(--border-strong);
  }
  /* A fixed height, so that arriving text moves nothing else. */
  .live,
  .owed {
    height: 148px;
  }
  .brief:is(.live, .owed) {
    height: 72px;
  }
  .live:has(.facts) {
    height: 188px;
  }
  .facts,
  .latest {
    flex: none;
    margin-bottom: -6px;
  }
  .live {
    border-color: var(--accent);
  }
  .absence {
    border: 1px dashed var(--bad);
    background: var(--bad-soft);
  }
  .vacant,
  .skipped {
    border: 1px dashed var(--border-strong);
    background: none;
  }
  .open {
    box-shadow: 0 0 0 2px var(--accent);
  }
  strong {
    color: var(--bad);
    font-size: 13px;
  }
  .skipped strong {
    color: var(--muted);
  }
  .text {
    flex: 1 0 auto;
  }
  .live .text {
    flex: 1 1 0;
    min-height: 0;
    overflow: hidden;
  }
  .text :global(.prose) {
    font-size: 14px;
    line-height: 1.48;
  }
  .text:is(.muted, .tail) :global(.prose),
  .absence .text :global(.prose) {
    font-size: 13px;
  }
  :is(.entry, .absence) .text :global(.prose > div) {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 7;
    line-clamp: 7;
  }
  /* Fills from the top, and then keeps its end in view. */
  .tail {
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    margin-top: -9px;
    mask-image: linear-gradient(transparent 6px, #000 13px);
  }
  .tail :global(.prose) {
    flex: 1 0 auto;
    padding-top: 9px;
  }
  .tail :global(.prose :is(h1, h2, h3, h4, p, ul, ol)) {
    margin-block: 0.3em;
    font-size: 1em;
  }
  .tail :global(.copy-code) {
    display: none;
  }
  .thinking {
    font-style: italic;
  }
  footer {
    flex-wrap: wrap;
    row-gap: 0;
  }
  footer .grow {
    flex-basis: auto;
  }
  .on-demand {
    position: absolute;
    right: 7px;
    bottom: 10px;
    padding: 0 6px;
    background: var(--surface);
  }
  .live .on-demand {
    top: 6px;
    bottom: auto;
  }
  article:not(:hover, :focus-within) .on-demand {
    opacity: 0;
  }
</style>
