<!-- The bar under a meeting: what it waits for, and the controls that `view.can` allows. -->
<script lang="ts">
  import type { MeetingView } from "../../backend";
  import CommandButton from "../../commands/CommandButton.svelte";
  import { meetingCommands, suggestedBudget } from "../../commands/meeting";
  import Dollars from "../../components/Dollars.svelte";
  import { t } from "../../i18n";
  import { openMeeting } from "../open-meeting.svelte";
  import { ask } from "./ask";
  import AskOnly from "./AskOnly.svelte";
  import Composer from "./Composer.svelte";
  import DraftControls from "./DraftControls.svelte";
  import { guidance } from "./guidance";
  import SampleControls from "./SampleControls.svelte";

  const { view }: { view: MeetingView } = $props();
  const meeting = openMeeting();

  const { can, card } = $derived(view);
  const { text } = $derived(guidance(view));
  const { goOn, addRound, conclude, raiseBudget, branch } = $derived(meetingCommands(meeting));
  const isRunning = $derived(card.status === "running");
  const hasMessage = $derived(meeting.message.value.trim() !== "");
  const hasComposer = $derived(can.feedback || can.ask.length > 0);

  const send = (): Promise<void> => (meeting.isAsking ? ask(meeting) : meeting.steer());
</script>

{#if meeting.isSample}
  <footer class="dock"><div class="controls"><SampleControls {view} /></div></footer>
{:else if can.settleDraft}
  <footer class="dock"><div class="controls"><DraftControls {view} /></div></footer>
{:else if text || hasComposer}
  <footer class="dock">
    <div class="controls">
      {#if text && hasComposer}<p class="lead">{text}</p>{/if}
      {#if can.feedback}
        <Composer
          label={t.dock.feedback}
          placeholder={t.dock.placeholder}
          onsend={send}
          onadvance={goOn.isEnabled ? goOn.run : undefined}
        />
      {:else if hasComposer}
        <AskOnly />
      {:else}
        <p class="grow muted">{text}</p>
      {/if}
      <div class="row wrap">
        {#if can.feedback && (isRunning || hasMessage)}
          <button class="button" disabled={!hasMessage} onclick={send}>
            {meeting.isAsking ? t.followUp.ask : t.dock.send}
          </button>
        {/if}
        {#if !can.feedback}<CommandButton command={branch} label={t.branch.goOn} />{/if}
        {#if card.stage === "nobody-answered" && can.reseat && meeting.tab !== "seats"}<button
            class="button"
            onclick={() => meeting.showTab("seats")}
          >
            {t.dock.changeModels}
          </button>{/if}
        <CommandButton command={addRound} />
        {#if !isRunning}<CommandButton
            command={conclude}
            class={card.fromPi ? "button primary" : "button"}
          />{/if}
        {#if raiseBudget.isEnabled}
          <span class="fine muted">{t.dock.newBudget}</span>
          {#if view.limitReached === "tokens"}
            <input
              class="tokens field"
              type="number"
              min="0"
              aria-label={t.settings.budgetTokens}
              placeholder={String(suggestedBudget(view).tokens)}
              bind:value={meeting.newBudget}
            />
          {:else}
            <Dollars
              label={t.dock.newBudget}
              placeholder={suggestedBudget(view).usd.toFixed(2)}
              bind:value={meeting.newBudget}
            />
          {/if}
          <CommandButton command={raiseBudget} class="button primary" />
        {/if}
        <CommandButton command={goOn} class="button primary" />
      </div>
    </div>
  </footer>
{/if}

<style>
  footer {
    padding: 12px var(--gutter);
    border-top: 1px solid var(--border);
  }
  .controls > :global(.lead) {
    width: 100%;
    font-size: 13px;
    font-weight: 500;
  }
  .tokens {
    width: 9em;
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-end;
    justify-content: flex-end;
    gap: 8px;
  }
  .controls > :global(p) {
    align-self: center;
  }
</style>
