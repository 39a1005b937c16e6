<script lang="ts">
  import type { Plan } from "../backend";
  import { format, t } from "../i18n";

  const { plan }: { plan: Plan } = $props();

  const cost = $derived.by(() => {
    if (plan.usd === null) return t.cost.unknown;
    if (plan.usdPartial) return t.cost.atLeast(format.usd(plan.usd));
    return plan.usd > 0 ? t.cost.about(format.usd(plan.usd)) : t.models.free;
  });
</script>

<p class="estimate muted" title={t.plan.assumes(t.rounds(plan.unit, plan.rounds), plan.requests)}>
  <span>{cost}</span>
  <span class="fine">{t.cost.about(format.tokens(plan.tokens))}</span>
</p>

<style>
  p {
    display: grid;
    margin-right: 4px;
    font-size: 13px;
    line-height: 1.3;
    text-align: right;
    white-space: nowrap;
  }
</style>
