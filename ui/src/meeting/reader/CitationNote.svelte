<!-- What the entry's text cannot show of a citation: why its quote does not count, or that it is in the summary. -->
<script lang="ts">
  import type { Citation, EntryCard } from "../../backend";
  import Banner from "../../components/Banner.svelte";
  import { t } from "../../i18n";
  import Prose from "../../text/Prose.svelte";

  const { citation, entry }: { citation: Citation; entry: EntryCard | null } = $props();
</script>

{#if citation.flaw}
  <div class="note">
    <Banner tone="warn" lead={entry ? t.citation.flaw[citation.flaw] : t.citation.noEntryHint}>
      {#each citation.sentence as { text, occurrence }, index (index)}
        {#if occurrence === null}{text}{:else}<mark>{text}</mark>{/if}
      {:else}
        “{citation.words}”
      {/each}
    </Banner>
  </div>
{:else if entry && citation.inSummary}
  <div class="note summary">
    <p class="fine muted">{t.citation.summary}</p>
    <Prose blocks={[entry.summaryHtml]} sought={{ quote: citation.sentence }} />
  </div>
{/if}

<style>
  .note {
    margin-bottom: 14px;
  }
  .summary {
    padding-left: 12px;
    border-left: 2px solid var(--border);
  }
</style>
