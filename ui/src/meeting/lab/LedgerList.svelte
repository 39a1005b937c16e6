<script lang="ts">
  import type { ArtifactKind, Ledger, LedgerItem } from "../../backend";
  import { t } from "../../i18n";
  import Finding from "./Finding.svelte";

  interface Props {
    ledger: Ledger;
    items: LedgerItem[];
    chosen: string | null;
    onchoose: (id: string) => void;
  }
  const { ledger, items, chosen, onchoose }: Props = $props();

  const KINDS: ArtifactKind[] = ["decision", "question", "risk", "claim", "evidence", "action"];
</script>

<div class="scroller">
  <div class="ledger">
    {#each KINDS as kind (kind)}
      {const own = $derived(items.filter((item) => item.kind === kind))}
      {#if own.length > 0}
        <h2>{t.lab.kinds[kind]} <span class="muted">{own.length}</span></h2>
        <ul class="card rows">
          {#each own as item, index (index)}
            <li tabindex="-1" data-finding={item.id} aria-current={item.id === chosen}>
              <Finding {item} {ledger} {onchoose} />
            </li>
          {/each}
        </ul>
      {/if}
    {/each}
  </div>
</div>

<style>
  .ledger {
    max-width: 980px;
    padding: 0 var(--gutter) 40px;
  }
  h2 {
    margin: 16px 0 7px;
    font-size: 13px;
  }
  h2:first-child {
    margin-top: 4px;
  }
  h2 span {
    font-weight: 400;
  }
  ul {
    padding: 0;
    overflow: hidden;
    list-style: none;
  }
  li[aria-current="true"] {
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
