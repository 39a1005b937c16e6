<!-- One item of the ledger: its state, its source, and its edges. -->
<script lang="ts">
  import type { Ledger, LedgerItem } from "../../backend";
  import { t } from "../../i18n";
  import { openMeeting } from "../open-meeting.svelte";
  import { citationHint, entryName } from "../wording";
  import StateBadge from "./StateBadge.svelte";

  interface Props {
    item: LedgerItem;
    ledger: Ledger;
    onchoose: (id: string) => void;
  }
  const { item, ledger, onchoose }: Props = $props();
  const meeting = openMeeting();
  const { citation } = $derived(item);

  const relations = $derived(
    ledger.edges.flatMap(({ from, to, relation, basis }) => {
      if (from !== item.id && to !== item.id) return [];
      const other = ledger.items.find(({ id }) => id === (from === item.id ? to : from));
      return other
        ? { other, basis, label: (from === item.id ? t.lab.relation : t.lab.inverse)[relation] }
        : [];
    }),
  );
</script>

<div class="finding">
  <span class="state"><StateBadge state={item.state} /></span>
  <div class="grow">
    <p class={{ muted: item.state === "superseded" }}>
      <span class="content">{item.content}</span>
      <button
        class={["chip", { warn: !citation.verified }]}
        title={citationHint(citation)}
        aria-current={meeting.isCiting(citation)}
        onclick={() => meeting.cite(citation)}
      >
        {entryName(meeting.entryAt(citation.entry))}
      </button>
      {#if !citation.verified}<span class="badge warn">⚠ {t.citation.noQuote}</span>{/if}
      {#if item.lacksEvidence}<span class="badge warn" title={t.lab.lacksEvidenceHint}>
          ⚠ {t.lab.lacksEvidence}
        </span>{/if}
    </p>
    {#each relations as { other, label, basis }, index (index)}
      <button
        class="relation link fine muted truncate"
        title={basis}
        onclick={() => onchoose(other.id)}
      >
        <strong>{label}</strong> ·
        {other.content}
      </button>
    {/each}
  </div>
</div>

<style>
  .finding {
    display: flex;
    align-items: baseline;
    gap: 8px;
    overflow-wrap: anywhere;
  }
  .state {
    flex: 0 0 88px;
  }
  .content {
    margin-right: 4px;
  }
  .relation {
    display: block;
    max-width: 100%;
    margin-top: 3px;
  }
</style>
