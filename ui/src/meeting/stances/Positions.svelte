<!-- How the participants moved on each disputed point, round by round. -->
<script lang="ts">
  import type { MeetingView } from "../../backend";
  import Person from "../../components/Person.svelte";
  import Scroller from "../../components/Scroller.svelte";
  import { t } from "../../i18n";
  import StanceCell from "./StanceCell.svelte";
  import StanceTable from "./StanceTable.svelte";

  const { view }: { view: MeetingView } = $props();

  /** Each point once, in its latest wording. */
  const points = $derived(
    new Map(
      view.standings.flatMap(({ rows }) => rows.map(({ id, point }) => [id, point] as const)),
    ),
  );
  const columns = $derived(view.standings.map(({ round }) => t.round(view.card.unit, round)));
</script>

<Scroller label={t.meeting.tabs.positions}>
  <div class="positions sheet stacked">
    <p class="fine muted">{t.stances.intro}</p>
    {#each points as [id, point] (id)}
      <section>
        <h2>{point}</h2>
        <StanceTable label={point} {columns}>
          {#snippet corner()}{t.filter.participant}{/snippet}
          {#each view.seats as { name, role }, seat (seat)}
            <tr>
              <th scope="row"><Person {name} {seat} {role} /></th>
              {#each view.standings as { round, rows } (round)}
                {const position = $derived(rows.find((row) => row.id === id)?.positions[seat])}
                <td>
                  {#if position}<StanceCell {position} {round} />{:else}<span
                      class="chip muted"
                      role="img"
                      aria-label={t.stances.notRaised}
                      title={t.stances.notRaised}
                    >
                      –
                    </span>{/if}
                </td>
              {/each}
            </tr>
          {/each}
        </StanceTable>
      </section>
    {/each}
  </div>
</Scroller>

<style>
  h2 {
    margin-bottom: 8px;
    font-size: 15px;
    overflow-wrap: anywhere;
  }
</style>
