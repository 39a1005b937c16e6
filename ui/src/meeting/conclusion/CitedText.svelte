<!-- A conclusion with a chip for each citation, and the quotes folded away under it. -->
<script lang="ts">
  import Banner from "../../components/Banner.svelte";
  import { t } from "../../i18n";
  import type { Sought } from "../../text/highlight";
  import Outline from "../../text/Outline.svelte";
  import Prose from "../../text/Prose.svelte";
  import type { CheckedText } from "./checked-text.svelte";

  interface Props {
    text: CheckedText;
    sought?: Sought | null;
    outlined?: boolean;
    showsQuotes?: boolean;
  }
  const { text, sought = null, outlined = false, showsQuotes = false }: Props = $props();
</script>

{#if text.error}
  <Banner tone="bad">{text.error}</Banner>
{:else if text.value}
  {const { page, checked } = $derived(text.value)}
  {const citations = $derived(checked.footnotes.map(({ citation }) => citation))}
  <div class="cited with-outline">
    <div class="text">
      <Prose blocks={page.text.blocks} {citations} {sought} />
      {#if page.quotes.length > 0}
        <details open={showsQuotes || !!sought}>
          <summary class="fine muted">{t.citation.quotes(page.quotes.length)}</summary>
          <Prose blocks={page.quotes} {citations} {sought} />
        </details>
      {/if}
    </div>
    {#if outlined}<Outline headings={page.text.outline} blocks={page.text.blocks.length} />{/if}
  </div>
{:else}
  <p class="muted">{t.loading}</p>
{/if}

<style>
  .text :global(.prose h1) {
    font-size: 1.25em;
  }
  .text :global(.prose h2) {
    margin: 1.3em 0 0.35em;
    font-size: 1.03em;
  }
  details {
    margin-top: 22px;
  }
  details :global(.prose) {
    margin-top: 10px;
    color: var(--muted);
    font-size: 13px;
  }
</style>
