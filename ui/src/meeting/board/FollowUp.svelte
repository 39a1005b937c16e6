<!-- A question to one participant, with its answer in full. -->
<script lang="ts">
  import type { FollowUpView } from "../../backend";
  import Avatar from "../../components/Avatar.svelte";
  import { t } from "../../i18n";
  import { growsIntoView } from "../../lib/scroll";
  import Document from "../../text/Document.svelte";
  import Activity from "../Activity.svelte";
  import Lookups from "../Lookups.svelte";
  import { openMeeting } from "../open-meeting.svelte";
  import { failureReason, spendInFull } from "../wording";
  import EntryLine from "./EntryLine.svelte";

  const { followUp }: { followUp: FollowUpView } = $props();
  const meeting = openMeeting();
  const { speaker, failure } = $derived(followUp);
  const question = $derived(meeting.entryAt(followUp.question));
  const answer = $derived(meeting.entryAt(followUp.answer) ?? null);

  const live = $derived(
    answer
      ? undefined
      : meeting.live.find(
          ({ job }) => job.kind === "follow-up" && job.question === followUp.question,
        ),
  );
</script>

<div
  class="follow-up across card"
  role="group"
  aria-label="{t.followUp.name}: {speaker}"
  {@attach growsIntoView}
>
  {#if question}<EntryLine entry={question} class="question" />{/if}
  <div class="answer">
    <Avatar name={speaker} seat={meeting.seatOf(speaker)} />
    <div class="said">
      <p class="row wrap">
        <strong>{speaker}</strong>
        <span class="fine muted">
          {#if live}<Activity {live} />{:else if answer?.spend}{spendInFull(
              answer.spend,
              answer.tokens,
            )}{/if}
        </span>
        {#if answer?.cutShort}<span class="badge warn" title={t.turn.cutShortHint}>
            {t.turn.cutShort}
          </span>{/if}
      </p>
      {#if answer || live}
        <Document source={answer && { kind: "entry", path: answer.path }} {live} />
        <Lookups entry={answer} {live} />
      {:else if failure}
        <p><strong class="bad">{t.followUp.unanswered}</strong> {failureReason(failure)}</p>
      {:else}
        <p class="muted">{t.followUp.owed}</p>
      {/if}
    </div>
  </div>
</div>

<style>
  .answer {
    display: flex;
    gap: 10px;
    padding: 10px 13px 12px;
  }
  .said {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding-top: 4px;
    overflow-wrap: anywhere;
  }
  .said :global(.prose) {
    font-size: 14px;
    line-height: 1.5;
  }
</style>
