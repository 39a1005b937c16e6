<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, text, children }: { title?: string; text: string; children?: Snippet } = $props();
</script>

<div class="empty">
  {#if title}<h2>{title}</h2>{/if}
  <p class="muted">{text}</p>
  {@render children?.()}
</div>

<style>
  .empty {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 10px;
    padding: 40px 20px;
    text-align: center;
  }
  h2 {
    font-size: 16px;
  }
  p {
    max-width: 34em;
    overflow-wrap: anywhere;
  }
</style>
