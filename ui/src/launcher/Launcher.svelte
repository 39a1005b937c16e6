<script lang="ts">
  import CommandButton from "../commands/CommandButton.svelte";
  import { general } from "../commands/general";
  import Banner from "../components/Banner.svelte";
  import { format, t } from "../i18n";
  import { hasModifier, isDialogOpen, isEnter, shortcut } from "../lib/keys";
  import { fileName } from "../lib/names";
  import { library } from "../state/library.svelte";
  import Estimate from "./Estimate.svelte";
  import { evidence } from "./evidence.svelte";
  import EvidenceChoice from "./EvidenceChoice.svelte";
  import { form } from "./form.svelte";
  import KindChoice from "./KindChoice.svelte";
  import { Launch } from "./launch.svelte";
  import Needs from "./Needs.svelte";
  import Options from "./Options.svelte";
  import Prices from "./Prices.svelte";
  import SeatEveryone from "./SeatEveryone.svelte";
  import Team from "./Team.svelte";

  const launch = new Launch();
  const { load, start, starting } = launch;
  const {
    project,
    launcher,
    chosen,
    ready,
    hasTeam,
    hasDiff,
    mayRead,
    canStart,
    plan,
    configError,
    attachError,
  } = $derived(launch);

  const isNewcomer = $derived(
    library.listing?.total === 0 && !library.listing.indexing && !library.isFiltered,
  );
  const startLabel = $derived(
    hasTeam && ready.length < chosen.length
      ? t.launcher.startWith(ready.length, chosen.length)
      : t.launcher.start,
  );
  const consent = $derived(
    launcher?.needsConsent.length ? t.launcher.consent(format.list(launcher.needsConsent)) : null,
  );

  function submit(): void {
    if (canStart) void start();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isEnter(event) || !hasModifier(event) || isDialogOpen()) return;
    event.preventDefault();
    submit();
  }
</script>

<!-- The configuration is edited in another program, so it is read again on coming back. -->
<svelte:window {onkeydown} onfocus={load} />

{#snippet checkAgain()}
  <button class="button small" onclick={load}>{t.checkAgain}</button>
{/snippet}

<div class="scroller">
  <div class="page">
    <h1>{t.launcher.heading}</h1>
    <div class="topic field">
      <textarea
        class="bare"
        aria-label={t.topic}
        placeholder={t.launcher.placeholder}
        bind:value={form.topic.value}
        {@attach (field) => field.focus()}></textarea>
      <EvidenceChoice {project} {launcher} {hasDiff} {mayRead} />
    </div>
    {#each evidence.files.filter((file) => evidence.refusalOf(file)) as file (file)}
      <Banner tone="bad" lead={t.attach.refused(fileName(file))}>
        {evidence.refusalOf(file)}
        {#snippet actions()}
          <button class="button small" onclick={() => evidence.remove(file)}>
            {t.attach.leaveOut}
          </button>
        {/snippet}
      </Banner>
    {/each}
    {#if attachError && attachError !== starting.error}<Banner tone="bad">
        {attachError}
      </Banner>{/if}
    <KindChoice />

    {#if configError}
      <Banner tone="bad" lead={t.launcher.configError} actions={checkAgain}>
        <span class="verbatim">{configError}</span>
      </Banner>
    {/if}
    {#if launcher}
      <SeatEveryone
        {launcher}
        isNeeded={ready.length < chosen.length || !!launcher.facilitator?.missing}
        isUrgent={!hasTeam}
        onchanged={load}
      />
      {#if !hasTeam || isNewcomer}
        <Banner tone="note">
          {t.sample.offer}{#snippet actions()}<CommandButton
              command={general.sample}
              class="button small"
            />{/snippet}
        </Banner>
      {/if}
      <Team {launcher} onchanged={load} />
      {#if plan}<Needs {plan} />{/if}
      {#if plan?.unpriced.length}<Prices unpriced={plan.unpriced} onchanged={load} />{/if}
      {#each launcher.warnings as warning, index (index)}<Banner tone="warn">
          {warning}
        </Banner>{/each}
      {#if consent}<Banner tone="note">{consent}</Banner>{/if}
    {/if}

    <footer>
      {#if launcher && chosen.length < 2}
        <Banner tone="note">{t.launcher.tooFew}</Banner>
      {/if}
      {#if starting.error}<Banner tone="bad" lead={t.launcher.failed}>{starting.error}</Banner>{/if}
      <div class="row">
        <div class="grow">
          {#if launcher}<Options {launcher} />{/if}
        </div>
        {#if plan}<Estimate {plan} />{/if}
        <button
          class="start button primary"
          disabled={!canStart}
          data-shortcut={shortcut("↵")}
          aria-label={startLabel}
          onclick={submit}
        >
          {startLabel}
        </button>
      </div>
    </footer>
  </div>
</div>

<style>
  /* A control that takes the focus is scrolled clear of the footer. */
  .scroller {
    scroll-padding-bottom: 150px;
  }
  .topic {
    display: grid;
    gap: 8px;
    padding: 12px 12px 10px;
    border-radius: var(--radius);
  }
  textarea {
    height: clamp(84px, 14vh, 220px);
    font-size: 15px;
    line-height: 1.5;
  }
  footer {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: 10px;
    margin: -10px -2px;
    padding: 10px 2px;
    background: var(--bg);
  }
  .start {
    height: 40px;
    padding: 0 16px;
  }
</style>
