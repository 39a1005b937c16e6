<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Card } from "../backend";
  import { format, t, worded } from "../i18n";
  import { dotted } from "../lib/names";
  import { library } from "../state/library.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { standing } from "./standing";

  interface Props {
    card: Card;
    isTabStop: boolean;
    onfocus: () => void;
  }

  const { card, isTabStop, onfocus }: Props = $props();

  const isConcluded = $derived(card.status === "concluded");
  const isActive = $derived(!["concluded", "unconcluded"].includes(card.status));
  const context = $derived(
    dotted(library.nameOf(card), !isActive && worded(card.label), card.fromPi && t.fromPi),
  );
</script>

<button
  class="meeting-row"
  tabindex={isTabStop ? 0 : -1}
  {onfocus}
  aria-current={navigation.meeting?.path === card.path && "page"}
  title={dotted(card.title, format.day(card.created))}
  onclick={() => navigation.open(card.path)}
>
  <span class="title truncate">{card.title}</span>
  <span class="truncate fine muted">
    <span class={{ good: isConcluded, accent: isActive }}>
      {#if isConcluded}<Check />{/if}
      {standing(card)}
    </span>
    {#if card.failing.length === 0 && card.absentees.length > 0}· <span class="bad">
        {t.list.absentees(card.absentees.length)}
      </span>{/if}
    {#if context}· {context}{/if}
  </span>
  {#if card.failing.length > 0}
    {const warning = $derived(t.notice.failing(format.list(card.failing)))}
    <span class="truncate fine bad" title={warning}><TriangleAlert /> {warning}</span>
  {/if}
</button>

<style>
  button {
    display: grid;
    gap: 2px;
    width: 100%;
    padding: 7px 8px;
    border: 1px solid transparent;
    border-radius: 8px;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
  [aria-current="page"],
  [aria-current="page"]:hover {
    border-color: var(--border);
    background: var(--surface);
  }
  .title {
    font-size: 14px;
    font-weight: 500;
  }
</style>
