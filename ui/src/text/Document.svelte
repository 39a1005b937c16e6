<!-- One of the open meeting's long texts: stored, or still being written. -->
<script lang="ts">
  import { backend, type LiveView, type Source } from "../backend";
  import Banner from "../components/Banner.svelte";
  import { t } from "../i18n";
  import { whenSeen } from "../lib/scroll";
  import { openMeeting } from "../meeting/open-meeting.svelte";
  import { asHtml } from "./escape";
  import { LongText } from "./long-text.svelte";
  import Outline from "./Outline.svelte";
  import Prose from "./Prose.svelte";

  interface Props {
    source: Source | null;
    live?: LiveView | null;
    outlined?: boolean;
  }
  const { source, live = null, outlined = false }: Props = $props();

  const scope = $props.id();
  const meeting = openMeeting();
  const text = new LongText();
  const sought = $derived(source && meeting.soughtIn(source));

  let pagesSeen = $state(1);

  $effect(() => {
    // The words that were searched for may be on any page.
    const count = sought ? Infinity : pagesSeen;
    const [job, stored] = [live?.job, source];
    if (live && job) {
      text.follow(live.since, (from) => backend.liveText(meeting.path, job, from));
    } else if (stored) {
      text.read(JSON.stringify([stored, meeting.revision]), count, (from) =>
        backend.page(meeting.path, stored, from, scope),
      );
    }
  });
</script>

<div class="document with-outline">
  <div class="text">
    {#if text.error}<Banner tone="bad">{text.error}</Banner>{/if}
    {#if live && text.reasoning}
      <details class="muted" open={live.activity === "thinking"}>
        <summary>{t.turn.thinking}</summary>
        <Prose blocks={[asHtml(text.reasoning)]} />
      </details>
    {/if}
    <Prose blocks={text.blocks} {sought} />
    {#if !text.isLoaded && !text.error}
      <p class="muted late">{t.loading}</p>
    {:else if text.next !== null}
      {#key text.next}<p class="muted" {@attach whenSeen(() => (pagesSeen += 1))}>
          {t.loading}
        </p>{/key}
    {/if}
  </div>
  {#if outlined}<Outline headings={text.outline} blocks={text.blocks.length} />{/if}
</div>

<style>
  details {
    margin-bottom: 14px;
    padding-left: 12px;
    border-left: 2px solid var(--border);
  }
  summary {
    font-size: 13px;
  }
  details :global(.prose) {
    font-size: 13px;
    font-style: italic;
    white-space: pre-wrap;
  }
  /* Most texts arrive at once, and the word would only flicker. */
  .late {
    animation: appear 0.4s steps(1, end);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
