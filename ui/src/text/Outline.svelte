<script lang="ts">
  import List from "@lucide/svelte/icons/list";
  import type { Heading } from "../backend";
  import Menu from "../components/Menu.svelte";
  import { t } from "../i18n";
  import { jumpTo } from "./controls";

  const { headings, blocks }: { headings: Heading[]; blocks: number } = $props();

  const isLong = $derived(headings.length >= 3 && blocks >= 24);

  const items = $derived.by(() => {
    const top = headings.reduce((level, heading) => Math.min(level, heading.level), 6);
    return headings
      .map((heading) => ({
        label: heading.text,
        indent: heading.level - top,
        run: () => jumpTo(heading.id),
      }))
      .filter((item) => item.indent < 3);
  });
</script>

{#if isLong}<nav aria-label={t.outline}>
    <div class="rail">
      <h2 class="fine muted">{t.outline}</h2>
      {#each items as item, index (index)}
        <button
          class="truncate muted"
          title={item.label}
          style:--indent={item.indent}
          onclick={item.run}
        >
          {item.label}
        </button>
      {/each}
    </div>
    <div class="folded"><Menu label={t.outline} class="icon-button" {items}><List /></Menu></div>
  </nav>{/if}

<style>
  nav {
    position: sticky;
    top: 16px;
    flex: none;
  }
  .rail {
    display: none;
    width: 220px;
    max-height: calc(100vh - 260px);
    overflow-y: auto;
  }
  h2 {
    margin-bottom: 6px;
    padding-left: 12px;
  }
  button {
    display: block;
    width: 100%;
    padding: 3px 0 3px calc(11px + var(--indent) * 11px);
    border-left: 1px solid var(--border);
    outline-offset: -2px;
    font-size: 12.5px;
  }
  button:hover {
    border-color: var(--text);
    color: var(--text);
  }
  @container (min-width: 920px) {
    .rail {
      display: block;
    }
    .folded {
      display: none;
    }
  }
</style>
