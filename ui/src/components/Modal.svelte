<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    width: number;
    onclose: () => void;
    children: Snippet<[close: () => void]>;
  }
  const { label, width, onclose, children }: Props = $props();

  let dialog: HTMLDialogElement | null;
  $effect(() => dialog?.showModal());

  // Closing it natively gives the focus back to where it was.
  export const close = (): void => dialog?.close();
</script>

<dialog
  bind:this={dialog}
  class="card"
  aria-label={label}
  style:width="{width}px"
  {onclose}
  onmousedown={(event) => event.target === dialog && close()}
>
  {@render children(close)}
</dialog>

<style>
  /* No shadow: its blur is painted again at every keystroke. */
  dialog {
    max-width: calc(100vw - 48px);
    margin-top: 13vh;
    padding: 0;
    border-radius: 14px;
    color: var(--text);
    font-size: 14px;
  }
  dialog::backdrop {
    background: rgb(15 14 12 / 38%);
  }
</style>
