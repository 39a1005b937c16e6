<script lang="ts">
  import { untrack } from "svelte";
  import { backend, type MeetingView } from "../backend";
  import { suggestedBudget } from "../commands/meeting";
  import Confirm from "../components/Confirm.svelte";
  import NumberField from "../components/NumberField.svelte";
  import { t } from "../i18n";
  import { isCount } from "../lib/numbers";
  import { NO_CONSENT } from "../state/consent.svelte";
  import { limitLine } from "./wording";

  const { view, onclose }: { view: MeetingView; onclose: () => void } = $props();

  let { usd, tokens } = $state<Record<"usd" | "tokens", number | null>>(
    untrack(() => suggestedBudget(view)),
  );
</script>

<Confirm
  title={t.budget.title}
  action={t.save}
  disabled={!usd || !isCount(tokens)}
  onconfirm={() => backend.act(view.card.path, { type: "raise-budget", usd, tokens }, NO_CONSENT)}
  {onclose}
>
  <div class="form">
    {#if view.limitReached}<p>{limitLine(view)}</p>{/if}
    <div class="pair">
      <NumberField label={t.settings.budgetUsd} bind:value={usd} />
      <NumberField label={t.settings.budgetTokens} bind:value={tokens} />
    </div>
  </div>
</Confirm>
