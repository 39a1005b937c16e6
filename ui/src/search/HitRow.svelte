<script lang="ts">
  import type { HitView } from "../backend";
  import { format, t } from "../i18n";
  import { dotted } from "../lib/names";
  import { entryName } from "../meeting/wording";
  import { library } from "../state/library.svelte";

  const { hit, namesMeeting }: { hit: HitView; namesMeeting: boolean } = $props();

  const KINDS = {
    topic: t.topic,
    overview: t.overview,
    entry: null,
    version: t.meeting.tabs.conclusion,
    attachment: t.attach.attachment,
    ...t.meeting.tabs,
  };
  const place = $derived(hit.byline ? entryName({ byline: hit.byline }) : KINDS[hit.source.kind]);
</script>

<span class="heading row">
  <strong class="grow truncate">{namesMeeting ? hit.title : place}</strong>
  {#if namesMeeting}<span class="where truncate fine muted">
      {dotted(place, library.nameOf(hit), format.day(hit.created))}
    </span>{/if}
</span>
<span class="snippet clamp muted">
  {#each hit.snippet as fragment, index (index)}{#if fragment.matched}<mark>
        {fragment.text}
      </mark>{:else}{fragment.text}{/if}{/each}
</span>

<style>
  .heading {
    min-width: 0;
  }
  strong {
    font-weight: 550;
  }
  .where {
    max-width: 55%;
  }
  .snippet {
    font-size: 13px;
  }
</style>
