<!-- All there is to read of one turn: its text, or why it has none, and the attempts that failed. -->
<script lang="ts">
  import Banner from "../components/Banner.svelte";
  import { t } from "../i18n";
  import { dotted } from "../lib/names";
  import Document from "../text/Document.svelte";
  import Activity from "./Activity.svelte";
  import Lookups from "./Lookups.svelte";
  import TurnControls from "./TurnControls.svelte";
  import type { Turn } from "./turns";
  import { absenceReason, failureReason, retryNote, spendInFull } from "./wording";

  const { turn, outlined = false }: { turn: Turn; outlined?: boolean } = $props();
  const { entry, live, absence, failedAttempts } = $derived(turn);
</script>

<div class="turn-text">
  {#if entry?.sawSummaries}<Banner tone="note">
      {t.turn.sawSummariesHint(entry.sawSummaries)}
    </Banner>{/if}
  {#if entry || live}
    <Document source={entry && { kind: "entry", path: entry.path }} {live} {outlined} />
  {:else if absence}
    <Banner tone="bad" lead={t.turn.absent + t.notice.fullStop}>{absenceReason(absence)}</Banner>
  {:else}
    <p class="muted">{turn.state.kind === "owed" ? t.turn.awaitsTurn : t.turn.noEntry}</p>
  {/if}
  {#if entry?.cutShort}<Banner tone="warn" lead={t.turn.cutShort + t.notice.fullStop}>
      {t.turn.cutShortHint}
    </Banner>{/if}
  <Lookups {entry} {live} />
  <p class="row fine muted">
    {#if live}<Activity {live} />{:else if entry?.spend}{dotted(
        spendInFull(entry.spend, entry.tokens),
        retryNote(entry.spend.attempt),
      )}{/if}
    <TurnControls {turn} />
  </p>
  {#if failedAttempts.length > 0}
    <details open={!entry}>
      <summary class="fine muted">{t.turn.failedAttempts(failedAttempts.length)}</summary>
      {#each failedAttempts as { failure, spend, tokens }, index (index)}
        <div class="attempt">
          <p class="fine muted">
            {dotted(t.turn.attempt(index + 1), spendInFull(spend, tokens))}
          </p>
          <p>{failureReason(failure)}</p>
          {#if failure.said}
            <figure>
              <figcaption class="fine warn">{t.turn.said}</figcaption>
              <pre>{failure.said}</pre>
            </figure>
          {/if}
        </div>
      {/each}
    </details>
  {/if}
</div>

<style>
  .turn-text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .attempt {
    margin-top: 12px;
    padding-left: 12px;
    border-left: 2px solid var(--border);
    overflow-wrap: anywhere;
  }
  figure {
    margin: 8px 0 0;
    padding: 9px 11px;
    border-radius: 8px;
    background: var(--sunken);
  }
  pre {
    max-height: 240px;
    margin: 6px 0 0;
    overflow-y: auto;
    font: 12px/1.5 var(--font-mono);
    white-space: pre-wrap;
  }
</style>
