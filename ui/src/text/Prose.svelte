<!-- HTML that Rust has made safe. A change that would disturb the selection waits until that is gone. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { on } from "svelte/events";
  import type { Citation } from "../backend";
  import { hasSelection } from "../lib/selection";
  import { openMeeting } from "../meeting/open-meeting.svelte";
  import { addChips } from "./chips";
  import { addControls, press } from "./controls";
  import { highlight, scrollTo, type Sought } from "./highlight";

  interface Props {
    blocks: string[];
    sought?: Sought | null;
    /** Those that the blocks refer to by position. */
    citations?: Citation[];
  }
  const { blocks, sought = null, citations = [] }: Props = $props();
  const meeting = openMeeting();

  let root = $state<HTMLElement>();
  let shown = $state.raw<string[]>([]);
  let scrolledFor: Sought | null = null;

  function catchUp(latest: string[]): void {
    const isDisturbed = (block: Element, index: number): boolean =>
      shown[index] !== latest[index] && hasSelection(block);
    if (![...(root?.children ?? [])].some(isDisturbed)) shown = latest;
  }

  $effect.pre(() => {
    const latest = blocks;
    untrack(() => catchUp(latest));
    return on(document, "selectionchange", () => catchUp(latest));
  });

  $effect(() => {
    if (!root || shown.length === 0) return;
    addControls(root);
    if (!sought) return;
    const { best, clear } = highlight(root, sought);
    if (best && scrolledFor !== sought) scrollTo(best);
    if (best) scrolledFor = sought;
    return clear;
  });

  $effect(() => {
    if (root && shown.length > 0) addChips(root, citations, meeting);
  });

  function onpress(event: Event): void {
    press(event, {
      entry: (path) => meeting.read({ kind: "entry", path }),
      citation: (position) => citations[position] && meeting.cite(citations[position]),
    });
  }
</script>

<div
  class="prose"
  role="presentation"
  bind:this={root}
  onclick={onpress}
  onkeydown={(event) => event.key === "Enter" && onpress(event)}
>
  {#each shown as html, index (index)}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- made safe in Rust -->
    <div>{@html html}</div>
  {/each}
</div>

<style>
  .prose :global([id]) {
    scroll-margin-top: 16px;
  }
  .prose :global(a.citation) {
    margin-right: 4px;
    padding-block: 1px;
    text-decoration: none;
    vertical-align: 0.06em;
  }
  .prose :global(a.citation.warn) {
    color: var(--warn);
  }
  .prose :global(.flag) {
    padding: 2px 7px;
    border-radius: 5px;
    background: var(--warn-soft);
    color: var(--warn);
    font-size: 12px;
    font-style: normal;
    font-weight: 500;
    vertical-align: 0.06em;
    white-space: nowrap;
  }
</style>
