<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { OverviewView } from "../../backend";
  import { t } from "../../i18n";
  import { dotted } from "../../lib/names";
  import Document from "../../text/Document.svelte";
  import Activity from "../Activity.svelte";
  import { openMeeting } from "../open-meeting.svelte";
  import { failureReason } from "../wording";

  interface Props {
    number: number;
    overview: OverviewView | null;
    isJudged: boolean;
    isLatest: boolean;
  }
  const { number, overview, isJudged, isLatest }: Props = $props();
  const meeting = openMeeting();

  const live = $derived(
    meeting.live.find(({ job }) => job.kind === "overview" && job.round === number),
  );
  let choice = $state<boolean | null>(null);
  // A debate moves on by itself, and would fold the text under its reader.
  const isOpen = $derived(choice ?? (isLatest && !isJudged));
</script>

{#if overview && !overview.failure}
  {const { verdict } = $derived(overview)}
  <div class={["overview across card", { folded: !isOpen }]}>
    <button class="line row" aria-expanded={isOpen} onclick={() => (choice = !isOpen)}>
      {#if isOpen}<ChevronDown />{:else}<ChevronRight />{/if}
      <strong>{t.overview}</strong>
      {#if overview.unchecked}<span class="badge warn">⚠ {t.board.unchecked}</span>{/if}
      {#if verdict}
        <span class={["badge", { good: verdict.converged }]}>
          {#if verdict.converged}<Check /> {t.board.converged}{:else}{t.board.notConverged}{/if}
        </span>
        <span class="muted truncate">
          {dotted(
            t.board.agreement(verdict.agreement),
            t.board.newPoints(verdict.newPoints),
            t.board.concession(verdict.concession),
          )}
        </span>
      {:else if isJudged}
        <span class="warn truncate">{t.board.unreadVerdict}</span>
      {/if}
      {#if live}<Activity {live} />{/if}
    </button>
    {#if isOpen}<div class="text">
        {#if overview.unchecked}<p class="fine warn">{t.board.uncheckedHint}</p>{/if}
        <Document source={{ kind: "overview", round: number }} />
      </div>{/if}
  </div>
{:else if live}
  <p class="line across card row muted">
    {isJudged ? t.board.judging : t.board.summarising}
    <Activity {live} />
  </p>
{:else if overview?.failure}
  <p class="line across card warn">
    <TriangleAlert /> <strong>{t.board.noOverview}</strong>
    {failureReason(overview.failure)}
  </p>
{/if}

<style>
  .line {
    padding: 8px 13px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  button {
    width: 100%;
    gap: 7px;
    border-radius: var(--radius);
  }
  .folded {
    margin-block: -4px;
    border-color: transparent;
    background: none;
  }
  .folded button {
    padding-block: 5px;
    color: var(--muted);
  }
  button:hover {
    background: var(--hover);
  }
  strong {
    flex: none;
  }
  .badge {
    margin-block: -2px;
  }
  .text > p {
    margin-bottom: 8px;
  }
  .text {
    padding: 2px 16px 14px 34px;
  }
  .text :global(.prose) {
    font-size: 14px;
    line-height: 1.5;
  }
  .text :global(.prose :is(h1, h2, h3)) {
    margin-bottom: 0.2em;
    font-size: 1em;
  }
  .text :global(.prose > :not(:first-child) > :is(h1, h2, h3)) {
    margin-top: 0.8em;
  }
</style>
