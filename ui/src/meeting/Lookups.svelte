<!-- What a participant looked up in the project for one entry. -->
<script lang="ts">
  import type { EntryCard, LiveView } from "../backend";
  import { t } from "../i18n";
  import MaskedLines from "./MaskedLines.svelte";
  import { lookupsLine } from "./wording";

  const { entry, live }: { entry: EntryCard | null; live?: LiveView | null } = $props();
</script>

{#if entry?.withoutTools}<p class="fine warn">{t.lookups.withoutToolsHint}</p>{/if}
{#if entry?.lookups.length}
  <details
    class="lookups fine muted"
    open={entry.lookups.length <= 8 || entry.lookups.some(({ masked }) => masked.length)}
  >
    <summary>{t.lookups.heading(lookupsLine(entry))}</summary>
    <ul>
      {#each entry.lookups as { tool, target, refused, masked }, index (index)}
        <li>
          <code>{tool} {target}</code>
          {#if refused}<span class="warn">{t.lookups.refused}</span>{/if}
          {#each masked as found, at (at)}<span class="warn">
              <MaskedLines {...found} />
            </span>{/each}
        </li>
      {/each}
    </ul>
  </details>
{:else if live?.lookups.length}
  <ul class="lookups fine muted">
    {#each live.lookups as lookup, index (index)}<li><code>{lookup}</code></li>{/each}
  </ul>
{/if}

<style>
  ul {
    margin-top: 4px;
    padding-left: 14px;
    list-style: none;
    overflow-wrap: anywhere;
  }
  code {
    font: 11.5px/1.7 var(--font-mono);
  }
</style>
