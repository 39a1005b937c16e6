<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { MeetingView } from "../../backend";
  import CommandButton from "../../commands/CommandButton.svelte";
  import { meetingCommands } from "../../commands/meeting";
  import Banner from "../../components/Banner.svelte";
  import Empty from "../../components/Empty.svelte";
  import Scroller from "../../components/Scroller.svelte";
  import { t } from "../../i18n";
  import { copy } from "../../state/toast.svelte";
  import { jumpTo } from "../../text/controls";
  import Document from "../../text/Document.svelte";
  import Activity from "../Activity.svelte";
  import { openMeeting } from "../open-meeting.svelte";
  import { failureReason } from "../wording";
  import { CheckedText } from "./checked-text.svelte";
  import CitedText from "./CitedText.svelte";
  import SignOff from "./SignOff.svelte";
  import Tools from "./Tools.svelte";
  import { votes } from "./votes";

  const { view }: { view: MeetingView } = $props();
  const id = $props.id();
  const meeting = openMeeting();
  const { edit } = meeting;

  const { draft, draftFailure, signOff } = $derived(view);
  const live = $derived(
    view.can.settleDraft ? undefined : meeting.live.find(({ job }) => job.kind === "conclusion"),
  );
  const isEditing = $derived(edit.isOpen && view.can.settleDraft);
  const isEarlier = $derived(!!signOff?.outdated || edit.isChanged);
  const saved = $derived(draft?.markdown ?? "");
  /** The very text that Confirm sends. */
  const shown = $derived(isEditing && !edit.hasConflict ? edit.text : saved);

  const text = new CheckedText(meeting.path, id);
  const checked = $derived(text.value?.checked);
  $effect(() => {
    const wording = shown;
    text.check(() => wording);
  });
</script>

{#snippet discard()}
  <button class="button small" onclick={edit.discard}>{t.conclusion.discardEdit}</button>
{/snippet}

{#if live}
  <Scroller label={t.meeting.tabs.conclusion}>
    <div class="sheet">
      <p class="row status">
        <span class="badge warn">{t.conclusion.draft}</span>
        <Activity {live} />
      </p>
      {#if live.lastFailure}<Banner tone="note">
          {t.turn.attemptFailed(live.retry, failureReason(live.lastFailure))}
        </Banner>{/if}
      <Document source={null} {live} />
    </div>
  </Scroller>
{:else if !draft}
  <Empty
    title={draftFailure ? t.conclusion.failed : t.conclusion.none}
    text={draftFailure ? failureReason(draftFailure) : t.conclusion.noneHint}
  >
    <CommandButton command={meetingCommands(meeting).conclude} label={t.meeting.concludeNow} />
  </Empty>
{:else}
  <div class="conclusion">
    {#if isEditing}
      <textarea
        class="field"
        aria-label={t.conclusion.editor}
        bind:value={edit.text}
        {@attach (field) => {
          field.setSelectionRange(0, 0);
          field.focus();
        }}></textarea>
    {/if}
    <Scroller label={t.meeting.tabs.conclusion}>
      <div class={["sheet", { signed: signOff }]}>
        <div class="main">
          <p class="row status muted">
            {#if draft.confirmed}
              <span class="badge good"><Check /> {t.conclusion.confirmed}</span>
              {t.conclusion.confirmedHint}
            {:else if view.card.stage !== "draft"}
              <span class="badge">{t.conclusion.earlier}</span> {t.conclusion.earlierHint}
            {:else}
              <span class="badge warn">{t.conclusion.draft}</span>
              {edit.isChanged ? t.conclusion.edited : t.conclusion.draftHint}
            {/if}
            {#if checked?.unchecked}
              <span class="badge warn">⚠ {t.board.unchecked}</span>
            {:else if checked?.points}
              <span class={["tally", checked.flagged.length > 0 ? "warn" : "good"]}>
                {t.conclusion.tally(checked.points - checked.flagged.length, checked.points)}
              </span>
            {/if}
            {#if signOff}
              <button class="votes link" onclick={() => jumpTo(`${id}-sign-off`)}>
                {t.signOff.title} · {votes(signOff, isEarlier)}
              </button>
            {/if}
          </p>
          <Tools {view} />
          {#if view.draftSetAside && view.can.settleDraft}
            <Banner tone="warn" lead={t.versions.setAside}>
              {t.versions.setAsideWhy}
              {#snippet actions()}
                <button
                  class="button small"
                  onclick={() => meeting.read({ kind: "version", number: view.versions.length })}
                >
                  {t.versions.readNew}
                </button>
              {/snippet}
            </Banner>
          {/if}
          {#if draftFailure && view.can.settleDraft}
            <Banner tone="warn" lead={t.conclusion.failed}>
              {failureReason(draftFailure)}
              {t.conclusion.failedNext}
            </Banner>
          {/if}
          {#if isEditing && edit.hasConflict}
            <Banner tone="warn" lead={t.conclusion.conflict}>
              {t.conclusion.conflictHint}
              <span class="row choices">
                <button class="button small" onclick={edit.begin}>{t.conclusion.keepEdit}</button>
                {@render discard()}
              </span>
            </Banner>
          {:else if !isEditing && edit.isChanged}
            <Banner tone="warn" lead={t.conclusion.stranded}>
              <span class="row choices">
                <button class="button small" onclick={() => copy(edit.text)}>
                  {t.conclusion.copyEdit}
                </button>
                {@render discard()}
              </span>
            </Banner>
          {/if}
          <!-- Drawn afresh when the saved text changes, even under a selection: it is what Confirm writes. -->
          {#key checked?.markdown === saved && saved}
            <CitedText
              {text}
              sought={meeting.soughtIn({ kind: "conclusion" })}
              outlined={!isEditing && !signOff}
              showsQuotes={isEditing}
            />
          {/key}
        </div>
        {#if signOff}<SignOff tally={signOff} {isEarlier} id="{id}-sign-off" />{/if}
      </div>
    </Scroller>
  </div>
{/if}

<style>
  .conclusion {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  textarea {
    flex: 1;
    min-width: 0;
    margin: 16px 0 16px var(--gutter);
    padding: 14px;
    font: 13px/1.6 var(--font-mono);
  }
  .sheet,
  .main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 12px;
  }
  .sheet {
    gap: 20px 32px;
    padding-top: 18px;
  }
  .main > :global(.cited) {
    margin-top: 6px;
  }
  @container (min-width: 900px) {
    .signed {
      grid-template-columns: minmax(0, 780px) 290px;
    }
    .votes {
      display: none;
    }
  }
  .status {
    flex-wrap: wrap;
    row-gap: 4px;
    font-size: 12.5px;
  }

  .choices {
    flex-wrap: wrap;
    margin-top: 8px;
  }
</style>
