<script lang="ts">
  import type { RoundView } from "../backend";
  import { t, worded } from "../i18n";
  import { phaseName } from "./wording";

  const { round }: { round: RoundView } = $props();
  const goal = $derived(round.goal ? worded(round.goal) : round.takesTurns && t.inTurn);
</script>

<h2 class="truncate">
  {phaseName(round.phase)}
  {#if goal}<span class="muted">· {goal}</span>{/if}
</h2>

<style>
  h2 {
    font-size: 13px;
  }
  span {
    font-weight: 400;
  }
</style>
