<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../i18n";
  import { isEnter } from "../lib/keys";
  import { Task } from "../state/task.svelte";
  import Modal from "./Modal.svelte";

  interface Props {
    title: string;
    action: string;
    danger?: boolean;
    disabled?: boolean;
    /** A rejection keeps the dialog open, and is shown in it. */
    onconfirm: () => unknown;
    onclose: () => void;
    children: Snippet;
  }
  const {
    title,
    action,
    danger = false,
    disabled = false,
    onconfirm,
    onclose,
    children: content,
  }: Props = $props();

  const task = new Task();

  function confirm(close: () => void): void {
    void task.run(async () => {
      await onconfirm();
      close();
    });
  }
</script>

<Modal label={title} width={440} {onclose}>
  {#snippet children(close)}
    <!-- Not a form, which an input method's Enter could submit. -->
    <div
      class="body"
      role="presentation"
      onkeydown={(event) => {
        if (disabled || !isEnter(event) || !(event.target instanceof HTMLInputElement)) return;
        event.preventDefault();
        confirm(close);
      }}
    >
      <h2>{title}</h2>
      <div class="text">{@render content()}</div>
      {#if task.error}<p class="bad verbatim" role="alert">{task.error}</p>{/if}
      <div class="row">
        <button class="button" onclick={close}>{t.cancel}</button>
        <button
          class={["button", danger ? "danger" : "primary"]}
          {disabled}
          onclick={() => confirm(close)}
        >
          {action}
        </button>
      </div>
    </div>
  {/snippet}
</Modal>

<style>
  .body {
    display: grid;
    gap: 12px;
    padding: 22px;
  }
  h2 {
    font-size: 16px;
  }
  .text {
    display: grid;
    overflow-wrap: anywhere;
  }
  .row {
    justify-content: flex-end;
    margin-top: 8px;
  }
</style>
