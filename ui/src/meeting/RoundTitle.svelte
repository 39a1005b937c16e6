<script lang="ts">
  import type { Kind, RoundView } from "../backend";
  import { t } from "../i18n";
  import { roundName } from "./wording";

  const { kind, round }: { kind: Kind; round: RoundView } = $props();
</script>

<h2 class="truncate">
  {roundName(kind, round)}
  {#if round.goal}<span class="muted">· {t.goal[round.goal]}</span>{/if}
</h2>

<style>
  h2 {
    font-size: 13px;
  }
  span {
    font-weight: 400;
  }
</style>
