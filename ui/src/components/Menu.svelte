<script lang="ts" module>
  export interface MenuItem {
    label: string;
    hint?: string;
    danger?: boolean;
    indent?: number;
    run: () => void;
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import { arrowTarget } from "../lib/keys";

  interface Props {
    label: string;
    items: MenuItem[];
    class?: string;
    children: Snippet;
  }
  const { label, items, class: look = "button", children }: Props = $props();

  let isOpen = $state(false);
  let root: HTMLElement;
  let trigger: HTMLElement;

  function close(): void {
    isOpen = false;
    trigger.focus();
  }

  /** Opens upwards where that saves scrolling, which would move the page when the menu closes. */
  function place(menu: HTMLElement): void {
    const { bottom, height } = menu.getBoundingClientRect();
    const frame = (root.closest(".scroller") ?? document.documentElement).getBoundingClientRect();
    const fitsAbove = trigger.getBoundingClientRect().top - height > frame.top;
    menu.toggleAttribute("data-above", bottom > frame.bottom && fitsAbove);
    menu.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const buttons = [...root.querySelectorAll<HTMLElement>("[role=menuitem]")];
    const next = arrowTarget(
      event.key,
      buttons.indexOf(event.target as HTMLElement),
      buttons.length,
    );
    if (next !== null) buttons[next]?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onpointerdown={(event) => (isOpen &&= root.contains(event.target as Node))} />

<div class="menu" bind:this={root}>
  <button
    bind:this={trigger}
    class={look}
    title={label}
    aria-label={label}
    aria-haspopup="menu"
    aria-expanded={isOpen}
    onclick={() => (isOpen = !isOpen)}
  >
    {@render children()}
  </button>
  {#if isOpen}
    <div
      class="popup card"
      role="menu"
      aria-label={label}
      tabindex="-1"
      {onkeydown}
      {@attach place}
    >
      {#each items as item, index (index)}
        <button
          role="menuitem"
          class={["row", item.danger && "bad"]}
          style:--indent={item.indent}
          onclick={() => {
            const { run } = item;
            close();
            run();
          }}
        >
          <span class="grow truncate">{item.label}</span>
          {#if item.hint}<span class="fine muted">{item.hint}</span>{/if}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .menu {
    position: relative;
    display: flex;
  }
  [role="menu"] {
    top: calc(100% + 4px);
    right: 0;
    width: max-content;
    min-width: 190px;
    max-width: 290px;
    max-height: 50vh;
  }
  [role="menu"]:global([data-above]) {
    top: auto;
    bottom: calc(100% + 4px);
  }
  [role="menuitem"] {
    gap: 20px;
    width: 100%;
    padding: 6px 10px 6px calc(10px + var(--indent, 0) * 12px);
    border-radius: 6px;
    outline-offset: -2px;
  }
  [role="menuitem"]:hover {
    background: var(--hover);
  }
</style>
