<!-- What each participant makes of the draft. -->
<script lang="ts">
  import type { Tally, Vote } from "../../backend";
  import Person from "../../components/Person.svelte";
  import { t } from "../../i18n";
  import Activity from "../Activity.svelte";
  import { openMeeting } from "../open-meeting.svelte";
  import { entryName } from "../wording";
  import { votes } from "./votes";

  const { tally, isEarlier, id }: { tally: Tally; isEarlier: boolean; id: string } = $props();
  const meeting = openMeeting();

  const TONES: Record<Vote, string> = {
    endorses: "good",
    objects: "bad",
    unreadable: "warn",
    absent: "",
    pending: "",
  };
</script>

<section {id} class="sign-off card rows" aria-label={t.signOff.title}>
  <header>
    <h2>{t.signOff.title}</h2>
    <p class="fine muted">{votes(tally, isEarlier)}</p>
    {#if isEarlier}<p class="fine warn">
        ⚠ {t.signOff.outdated}
      </p>{/if}
  </header>
  {#each tally.signatures as { speaker, vote, reason, strongest }, index (index)}
    {const live = $derived(
      meeting.live.find(({ job }) => job.kind === "sign-off" && job.speaker === speaker),
    )}
    <div class="signature">
      <div class="row">
        <Person name={speaker} seat={meeting.seatOf(speaker)} />
        {#if isEarlier && (vote === "endorses" || vote === "objects")}
          <span class="badge">{t.signOff.earlierVote[vote]}</span>
        {:else if !live || vote !== "pending"}<span class={["badge", TONES[vote]]}>
            {t.signOff.vote[vote]}
          </span>{/if}
      </div>
      {#if live && vote === "pending"}<p class="fine"><Activity {live} /></p>{/if}
      {#if reason}<p class="verbatim reason">{reason}</p>{/if}
      {#if strongest}
        <p class="fine muted">
          {t.signOff.strongest}
          <button class="chip" onclick={() => meeting.read({ kind: "entry", path: strongest })}>
            {entryName(meeting.entryAt(strongest))}
          </button>
        </p>
      {/if}
    </div>
  {/each}
</section>

<style>
  h2 {
    font-size: inherit;
  }
  .signature {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .reason {
    max-height: 14em;
    overflow-y: auto;
    font-size: 13px;
  }
</style>
