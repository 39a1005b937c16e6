<script lang="ts">
  import { tick } from "svelte";
  import { VList, type VListHandle } from "virtua/svelte";
  import Empty from "../components/Empty.svelte";
  import { format, t } from "../i18n";
  import { arrowTarget } from "../lib/keys";
  import { library } from "../state/library.svelte";
  import { groupOf } from "./groups";
  import MeetingRow from "./MeetingRow.svelte";

  const LOOK_AHEAD_PX = 1500;
  let list = $state<VListHandle>();

  const rows = $derived.by(() => {
    const [cards, now] = [library.listing?.cards ?? [], new Date()];
    const groups = cards.map((card) => groupOf(card, now));
    return cards.map((card, index) => ({
      card,
      opens: groups[index] === groups[index - 1] ? undefined : groups[index],
    }));
  });

  // The list is one stop for Tab, however long it is, and the arrow keys move within it.
  let lastFocused = $state<string | null>(null);
  const stop = $derived(
    Math.max(
      0,
      rows.findIndex(({ card }) => card.path === lastFocused),
    ),
  );

  async function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): Promise<void> {
    const [next, frame] = [arrowTarget(event.key, stop, rows.length), event.currentTarget];
    if (next === null) return;
    event.preventDefault();
    lastFocused = rows[next]?.card.path ?? null;
    list?.scrollToIndex(next, { align: "nearest" });
    await tick();
    frame.querySelector<HTMLElement>(".meeting-row[tabindex='0']")?.focus({ preventScroll: true });
  }

  function onscroll(offset: number): void {
    if (list && offset + list.getViewportSize() + LOOK_AHEAD_PX > list.getScrollSize())
      library.showMore();
  }
</script>

<div class="list" role="presentation" {onkeydown}>
  {#if library.error}
    <Empty text={library.error}>
      <button class="button small" onclick={library.refresh}>{t.tryAgain}</button>
    </Empty>
  {:else if rows.length > 0}
    <VList
      bind:this={list}
      data={rows}
      getKey={(row) => row.card.path}
      keepMounted={[stop]}
      {onscroll}
    >
      {#snippet children({ card, opens }, index)}
        <div class="item">
          {#if opens !== undefined}<h2 class="fine muted">
              {typeof opens === "number" ? format.month(opens) : t.list[opens]}
            </h2>{/if}
          <MeetingRow {card} isTabStop={index === stop} onfocus={() => (lastFocused = card.path)} />
        </div>
      {/snippet}
    </VList>
  {:else if library.listing && !library.listing.indexing}
    <Empty text={library.isFiltered ? t.list.noMatch : t.list.empty}>
      {#if !library.isFiltered}<button class="button small" onclick={library.pickAndAdd}>
          {t.projects.add}
        </button>{/if}
    </Empty>
  {/if}
</div>

<style>
  .list {
    flex: 1;
    min-height: 0;
    overflow: hidden;
    font-size: 13px;
  }
  .item {
    padding: 1px 10px;
  }
  h2 {
    padding: 14px 9px 5px;
  }
</style>
