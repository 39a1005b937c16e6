<!-- The disputed points of one round against the participants. -->
<script lang="ts">
  import type { MeetingView, Standing } from "../../backend";
  import { t } from "../../i18n";
  import { openMeeting } from "../open-meeting.svelte";
  import StanceCell from "./StanceCell.svelte";
  import StanceTable from "./StanceTable.svelte";

  const { view, standing }: { view: MeetingView; standing: Standing } = $props();
  const meeting = openMeeting();

  const label = $derived(t.stances.after(view.card.unit, standing.round));
</script>

<div class="across">
  <StanceTable {label} columns={view.seats.map((seat) => seat.name)}>
    {#snippet corner()}
      {label}
      {#if standing.round !== view.standings[0]?.round}
        · <button class="link" onclick={() => meeting.showTab("positions")}>
          {t.stances.howMoved}
        </button>
      {/if}
    {/snippet}
    {#each standing.rows as { point, positions }, index (index)}
      <tr>
        <th scope="row">{point}</th>
        {#each positions as position, seat (seat)}<td>
            <StanceCell {position} round={standing.round} />
          </td>{/each}
      </tr>
    {/each}
  </StanceTable>
</div>
