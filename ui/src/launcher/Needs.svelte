<!-- What the meeting needs, and what a seat cannot do. -->
<script lang="ts">
  import type { Caution, Plan } from "../backend";
  import Banner from "../components/Banner.svelte";
  import { format, t } from "../i18n";
  import { modelLabel } from "../lib/names";
  import MaskedLines from "../meeting/MaskedLines.svelte";

  const { plan }: { plan: Plan } = $props();
  const withMasks = $derived(plan.attachments.filter(({ masked }) => masked.length));

  function explain(caution: Caution): string {
    if (caution.kind === "queued")
      return t.plan.queued(caution.provider, caution.maxParallel, caution.seats);
    const seat = caution.seat ?? t.facilitator;
    return caution.kind === "runs-as"
      ? t.plan.runsAs(seat, modelLabel(caution.runs), modelLabel(caution.asked))
      : t.plan.smallContext(seat, format.tokens(caution.contextWindow));
  }
</script>

<p class="needs fine muted">
  {t.plan.needs(format.tokens(plan.contextTokens), plan.parallelTurns)}
  {plan.needsTools ? t.plan.tools : t.plan.noTools}
  {#if plan.attachments.length > 0}{t.plan.attachments(plan.attachments.length)}{/if}
</p>
{#if withMasks.length > 0}
  <Banner tone="warn" lead={t.masked.lead}>
    {#each withMasks as { name, file, masked } (file)}<MaskedLines file={name} {masked} />{/each}
  </Banner>
{/if}
{#if plan.cautions.length > 0}
  <Banner tone="note">
    <span class="verbatim">{plan.cautions.map(explain).join("\n")}</span>
  </Banner>
{/if}

<style>
  .needs {
    margin: -6px 14px 0;
  }
</style>
