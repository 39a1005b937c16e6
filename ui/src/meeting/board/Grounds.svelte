<!-- What the meeting stands on besides its topic: its origin, its attachments and the project. -->
<script lang="ts">
  import FileText from "@lucide/svelte/icons/file-text";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import GitBranch from "@lucide/svelte/icons/git-branch";
  import type { MeetingView } from "../../backend";
  import { t } from "../../i18n";
  import { fileName } from "../../lib/names";
  import { navigation } from "../../state/navigation.svelte";
  import { openMeeting } from "../open-meeting.svelte";

  const { view }: { view: MeetingView } = $props();
  const meeting = openMeeting();
  const { branchedFrom, attachments, projectAccess } = $derived(view);

  /** A branch lies beside the meeting that it came from. */
  function openSibling(name: string): void {
    navigation.open(meeting.path.slice(0, -fileName(meeting.path).length) + fileName(name));
  }
</script>

{#if branchedFrom || attachments.length > 0 || projectAccess === "granted"}
  <div class="grounds across row wrap fine muted">
    {#if branchedFrom}
      <button class="link muted truncate" onclick={() => openSibling(branchedFrom.from)}>
        <GitBranch />
        {t.branch.from(branchedFrom.title, view.card.unit, branchedFrom.round)}
      </button>
    {/if}
    {#each attachments as { name, file }, index (index)}
      <button
        class="chip"
        title={t.attach.attachment}
        onclick={() => meeting.read({ kind: "attachment", file })}
      >
        <FileText /> <span class="truncate">{name}</span>
      </button>
    {/each}
    {#if projectAccess === "granted"}
      <span title={t.access.hint}>
        <FolderOpen />
        {t.access.mayRead} ·
        <button class="link" onclick={() => meeting.letRead(false)}>{t.access.revoke}</button>
      </span>
    {/if}
  </div>
{/if}

<style>
  .grounds {
    gap: 6px 10px;
    padding-top: 12px;
  }
</style>
