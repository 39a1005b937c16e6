<!-- A dialog in which typing narrows a list, and Enter takes the chosen item. -->
<script lang="ts" generics="Item">
  import { flushSync, type Component, type Snippet } from "svelte";
  import { arrowTarget, belongsToInputMethod } from "../lib/keys";
  import Empty from "./Empty.svelte";
  import Modal from "./Modal.svelte";

  interface Props {
    label: string;
    placeholder: string;
    width: number;
    Icon: Component;
    typed: string;
    items: Item[];
    chosen: number;
    /** The items are those of an earlier text. An Enter then waits for the right ones. */
    isBusy?: boolean;
    /** Stands in for a list with nothing in it. */
    empty: string;
    status: string;
    keys: string;
    /** How many items to build, where that is not all of them. */
    built?: number;
    ontake: (item: Item) => void;
    onclose: () => void;
    row: Snippet<[Item]>;
    beside?: Snippet;
  }
  let {
    label,
    placeholder,
    width,
    Icon,
    typed = $bindable(),
    items,
    chosen = $bindable(),
    isBusy = false,
    empty,
    status,
    keys,
    built,
    ontake,
    onclose,
    row,
    beside,
  }: Props = $props();

  const id = $props.id();
  let modal: Modal;
  let list: HTMLElement;
  let isEntered = $state(false);

  function take(item: Item | undefined): void {
    if (item === undefined) return;
    modal.close();
    ontake(item);
  }

  $effect(() => {
    if (!isEntered || isBusy) return;
    isEntered = false;
    const item = items[chosen];
    queueMicrotask(() => take(item));
  });

  function onkeydown(event: KeyboardEvent): void {
    if (belongsToInputMethod(event)) return;
    const next = arrowTarget(event.key, chosen, items.length);
    if (next !== null) {
      flushSync(() => (chosen = next));
      list.children[next]?.scrollIntoView({ block: "nearest" });
    } else if (event.key !== "Enter") return;
    else if (isBusy) isEntered = true;
    else take(items[chosen]);
    event.preventDefault();
  }
</script>

<Modal bind:this={modal} {label} {width} {onclose}>
  <div class="query row">
    <span class="muted"><Icon /></span>
    <input
      class="bare grow"
      role="combobox"
      aria-label={label}
      aria-controls={id}
      aria-expanded={items.length > 0}
      aria-activedescendant={items.length > 0 ? `${id}-${chosen}` : undefined}
      {placeholder}
      spellcheck="false"
      bind:value={typed}
      onfocus={(event) => event.currentTarget.select()}
      oninput={() => ([chosen, isEntered, list.scrollTop] = [0, false, 0])}
      {onkeydown}
    />
    {@render beside?.()}
  </div>
  <div
    bind:this={list}
    {id}
    role="listbox"
    aria-busy={isBusy}
    aria-label={label}
    hidden={items.length === 0}
  >
    {#each chosen > 0 ? items : items.slice(0, built) as item, index (index)}
      <button
        id="{id}-{index}"
        class="option"
        role="option"
        tabindex="-1"
        aria-selected={index === chosen}
        onpointermove={() => (chosen = index)}
        onclick={() => take(item)}
      >
        {@render row(item)}
      </button>
    {/each}
  </div>
  {#if items.length === 0}<Empty text={empty} />{/if}
  <p class="row fine muted"><span class="grow" role="status">{status}</span>{keys}</p>
</Modal>

<style>
  .query {
    gap: 10px;
    height: 52px;
    padding: 0 12px 0 16px;
    border-bottom: 1px solid var(--border);
    font-size: 16px;
  }
  [role="listbox"] {
    max-height: 56vh;
    padding: 6px;
    overflow-y: auto;
    scroll-padding: 6px;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: 7px 10px;
  }
  p {
    padding: 8px 16px;
    border-top: 1px solid var(--border);
  }
</style>
