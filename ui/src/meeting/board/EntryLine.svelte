<!-- An entry that has no card of its own: who wrote it, how it begins, and a way to read it. -->
<script lang="ts">
  import type { EntryCard } from "../../backend";
  import { t } from "../../i18n";
  import { openMeeting } from "../open-meeting.svelte";
  import { speakerName } from "../wording";

  const { entry, class: look }: { entry: EntryCard; class: string } = $props();
  const meeting = openMeeting();
</script>

<div class="line row {look}">
  <strong>{speakerName(entry.byline)}</strong>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- made safe in Rust -->
  <p class="grow clamp">{@html entry.summaryHtml}</p>
  <button class="link fine muted" onclick={() => meeting.read({ kind: "entry", path: entry.path })}>
    {t.turn.read}
  </button>
</div>

<style>
  .line {
    --lines: 3;
    align-items: baseline;
    gap: 10px;
    padding: 8px 13px;
    border-radius: var(--radius);
  }
  .feedback,
  .question {
    background: var(--accent-soft);
  }
  .question {
    border-radius: calc(var(--radius) - 1px) calc(var(--radius) - 1px) 0 0;
  }
</style>
