<!-- Who sits on which model, and what each has taken. -->
<script lang="ts">
  import type { MeetingView, TotalsView } from "../backend";
  import Person from "../components/Person.svelte";
  import Scroller from "../components/Scroller.svelte";
  import { format, t } from "../i18n";
  import { dotted, modelLabel } from "../lib/names";
  import SeatControls from "./SeatControls.svelte";
  import { figureText } from "./wording";

  const { view }: { view: MeetingView } = $props();
</script>

{#snippet figures(totals: TotalsView)}
  {#if totals.durationMs > 0 || totals.tokens}
    <td>{format.duration(totals.durationMs)}</td>
    <td>{figureText("tokens", totals.tokens) ?? t.cost.notReported}</td>
    <td>{figureText("usd", totals.usd) ?? t.cost.notReported}</td>
  {:else}
    <td class="muted" colspan="3">{t.seats.nothingRecorded}</td>
  {/if}
{/snippet}

<Scroller label={t.meeting.tabs.seats}>
  <div class="sheet stacked">
    <div class="card">
      <table>
        <thead class="fine muted">
          <tr>
            <th>{t.filter.participant}</th>
            {#each t.seats.columns as column (column)}<th class="figure">{column}</th>{/each}
          </tr>
        </thead>
        {#each view.facilitator ? [...view.seats, null] : view.seats as seat, index (index)}
          {const model = $derived(seat ? seat.model : view.facilitator)}
          <tbody>
            <tr>
              <th scope="row">
                <Person
                  name={seat?.name ?? t.facilitator}
                  seat={seat ? index : -1}
                  role={seat?.role}
                  detail={dotted(seat?.sitsOut && t.seats.sitsOut, model && modelLabel(model))}
                />
              </th>
              {@render figures(seat?.totals ?? view.facilitatorTotals)}
            </tr>
            {#if view.can.reseat}
              <tr>
                <td class="controls" colspan="4">
                  <div class="row wrap"><SeatControls {view} {seat} /></div>
                </td>
              </tr>
            {/if}
          </tbody>
        {/each}
        <tfoot>
          <tr><th scope="row">{t.seats.meeting}</th>{@render figures(view.totals)}</tr>
        </tfoot>
      </table>
    </div>
    <p class="fine muted">{t.seats.note}</p>
  </div>
</Scroller>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  tbody,
  tfoot {
    border-top: 1px solid var(--border);
  }
  th,
  td {
    padding: 9px 13px;
    font-weight: inherit;
    text-align: left;
  }
  .figure {
    width: 19%;
  }
  .figure,
  td:not(.controls) {
    padding-left: 0;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  td {
    font-size: 13px;
  }
  .controls {
    padding: 0 13px 10px 49px;
  }
  tfoot {
    font-weight: 600;
  }
</style>
