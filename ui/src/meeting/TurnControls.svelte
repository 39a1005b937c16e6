<script lang="ts">
  import { t } from "../i18n";
  import { openMeeting } from "./open-meeting.svelte";
  import type { Turn } from "./turns";

  const { turn }: { turn: Turn } = $props();
  const meeting = openMeeting();

  const type = $derived.by(() => {
    if (turn.state.kind === "owed") return "skip";
    return turn.state.kind === "absent" && turn.state.canRetry && !turn.live ? "retry" : null;
  });
</script>

{#if type}
  <button
    class={["link", type === "skip" && "muted"]}
    aria-label="{t.turn[type]}: {turn.speaker}"
    onclick={() => meeting.act({ type, speaker: turn.speaker })}
  >
    {t.turn[type]}
  </button>
{/if}
