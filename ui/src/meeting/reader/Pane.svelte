<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Columns2 from "@lucide/svelte/icons/columns-2";
  import Copy from "@lucide/svelte/icons/copy";
  import X from "@lucide/svelte/icons/x";
  import { backend, type MeetingView } from "../../backend";
  import Empty from "../../components/Empty.svelte";
  import Menu from "../../components/Menu.svelte";
  import Person from "../../components/Person.svelte";
  import Scroller from "../../components/Scroller.svelte";
  import { t } from "../../i18n";
  import { dotted } from "../../lib/names";
  import { copy } from "../../state/toast.svelte";
  import Document from "../../text/Document.svelte";
  import Version from "../conclusion/Version.svelte";
  import { openMeeting } from "../open-meeting.svelte";
  import { hasText, isTurn, type Target, type Turn } from "../turns";
  import TurnText from "../TurnText.svelte";
  import { phaseName, speakerName } from "../wording";
  import CitationNote from "./CitationNote.svelte";

  const { view, target, index }: { view: MeetingView; target: Target; index: number } = $props();
  const meeting = openMeeting();

  const nameOf = (turn: Turn): string => speakerName(turn.entry?.byline ?? turn);
  const turn = $derived(meeting.turns.find((turn) => isTurn(turn, target)));
  const order = $derived(meeting.turns.filter((other) => hasText(other) || other === turn));
  const neighbours = $derived.by(() => {
    const place = turn ? order.indexOf(turn) : NaN;
    return [
      { label: t.reader.previous, Icon: ChevronLeft, to: order[place - 1] },
      { label: t.reader.next, Icon: ChevronRight, to: order[place + 1] },
    ];
  });
  const others = $derived(
    order
      .filter((other) => !meeting.panes.some((open) => isTurn(other, open)))
      .map((other) => ({
        label: nameOf(other),
        hint: phaseName(other.round.phase),
        run: () => meeting.read(...meeting.panes, other.target),
      })),
  );
  const source = $derived.by(() => {
    const stored = turn?.target ?? target;
    return stored.kind === "turn" || (stored.kind === "entry" && !turn) ? null : stored;
  });
  const title = $derived.by(() => {
    switch (target.kind) {
      case "topic":
        return t.topic;
      case "overview":
        return dotted(t.overview, t.round(view.card.unit, target.round));
      case "attachment":
        return view.attachments.find(({ file }) => file === target.file)?.name;
      case "version": {
        const kind = view.versions[target.number - 1];
        return dotted(t.versions.number(target.number), kind && t.versions.kind[kind]);
      }
      default:
        return t.citation.noEntry;
    }
  });
</script>

<section class="pane">
  <header class="row">
    {#if turn}
      {const seat = $derived(meeting.seatOf(turn.speaker))}
      <Person
        name={nameOf(turn)}
        {seat}
        role={view.seats[seat]?.role}
        detail={dotted(
          turn.part === "follow-up" ? t.followUp.name : phaseName(turn.round.phase),
          turn.entry && t.reader.entry(turn.entry.number),
        )}
      />
    {:else}
      <h2 class="grow truncate">{title}</h2>
    {/if}
    <div class="tools">
      {#if turn}
        {#each neighbours as { label, Icon, to } (label)}
          <button
            class="icon-button"
            title={label}
            aria-label={label}
            disabled={!to}
            onclick={() => to && meeting.read(...meeting.panes.with(index, to.target))}
          >
            <Icon />
          </button>
        {/each}
      {/if}
      {#if others.length > 0 && index === meeting.panes.length - 1}
        <Menu label={t.reader.beside} class="icon-button" items={others}><Columns2 /></Menu>
      {/if}
      {#if source}
        <button
          class="icon-button"
          title={t.reader.copy}
          aria-label={t.reader.copy}
          onclick={() => copy(backend.sourceText(meeting.path, source))}
        >
          <Copy />
        </button>
      {/if}
      <button
        class="icon-button"
        title={t.close}
        aria-label={t.close}
        onclick={() => meeting.read(...meeting.panes.toSpliced(index, 1))}
      >
        <X />
      </button>
    </div>
  </header>
  {#key target}
    <Scroller label={turn ? nameOf(turn) : (title ?? t.reader.label)}>
      <div class="text">
        {#if meeting.citation}<CitationNote
            citation={meeting.citation}
            entry={turn?.entry ?? null}
          />{/if}
        {#if turn}
          <TurnText {turn} outlined />
        {:else if target.kind === "version"}
          <Version number={target.number} />
        {:else if source}
          <Document {source} outlined />
        {:else if !meeting.citation}
          <Empty text={t.reader.gone} />
        {/if}
      </div>
    </Scroller>
  {/key}
</section>

<style>
  .pane {
    display: flex;
    flex-direction: column;
  }
  .pane:not(:first-child) {
    border-left: 1px solid var(--border);
  }
  header {
    gap: 2px;
    padding: 14px 10px 10px 18px;
  }
  h2 {
    font-size: 14px;
  }
  .tools {
    display: flex;
  }
  .tools .icon-button {
    width: 25px;
  }
  .text {
    padding: 6px 18px 32px;
  }
  .text :global(.document > .text > .prose) {
    font-size: 14.5px;
  }
</style>
