<script lang="ts">
  import Info from "@lucide/svelte/icons/info";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Snippet } from "svelte";

  interface Props {
    tone: "warn" | "bad" | "note" | "invite";
    lead?: string;
    children?: Snippet;
    actions?: Snippet;
  }
  const { tone, lead, children, actions }: Props = $props();
  const isCalm = $derived(tone === "note" || tone === "invite");
</script>

<div class="banner row wrap {tone}" role={isCalm ? "note" : "alert"}>
  <span class="icon">
    {#if isCalm}<Info />{:else}<TriangleAlert />{/if}
  </span>
  <p class="grow">
    {#if lead}<strong>{lead}</strong>{/if}
    {@render children?.()}
  </p>
  {@render actions?.()}
</div>

<style>
  .banner {
    flex: none;
    padding: 9px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .icon {
    align-self: flex-start;
  }
  .banner:has(:global(button)) .icon {
    align-self: center;
  }
  .warn {
    background: var(--warn-soft);
  }
  .bad {
    background: var(--bad-soft);
  }
  .invite {
    background: var(--accent-soft);
  }
  .note {
    color: var(--muted);
    font-size: 13px;
  }
  p {
    flex-basis: 15em;
    overflow-wrap: anywhere;
  }
</style>
