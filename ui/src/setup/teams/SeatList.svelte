<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { tick } from "svelte";
  import type { Readiness, SeatSettings, TeamView } from "../../backend";
  import Menu from "../../components/Menu.svelte";
  import { t } from "../../i18n";
  import { choiceLabel } from "../../models/wording";
  import ImportAgents from "./ImportAgents.svelte";
  import SeatRow from "./SeatRow.svelte";
  import { newcomer } from "./seats";

  interface Props {
    seats: SeatSettings[];
    saved: TeamView;
    templates: SeatSettings[];
    translations: Record<string, string>;
    reload: () => Promise<void>;
  }
  let { seats = $bindable(), saved, templates, translations, reload }: Props = $props();

  let removed = $state.raw<{ seat: SeatSettings; index: number }[]>([]);
  let isImporting = $state(false);

  const shown = (text: string): string => new Map(Object.entries(translations)).get(text) ?? text;

  // One that is back by other means, such as Discard, is not offered again.
  const lastRemoved = $derived(
    removed.findLast(
      ({ seat }) => !seats.some(({ displayName }) => displayName === seat.displayName),
    ),
  );

  /** Known only for a model that the saved team has. */
  function readinessOf({ model }: SeatSettings): Readiness | undefined {
    const index = saved.settings.seats.findIndex(
      (seat) => choiceLabel(seat.model) === choiceLabel(model),
    );
    return saved.readiness[index];
  }

  function add(seat: SeatSettings, index = seats.length): void {
    seats = seats.toSpliced(index, 0, newcomer($state.snapshot(seat), seats));
  }

  function remove(seat: SeatSettings, index: number): void {
    removed = [...removed, { seat, index }];
    seats = seats.toSpliced(index, 1);
  }

  function undo(): void {
    if (!lastRemoved) return;
    const { seat, index } = lastRemoved;
    removed = removed.filter((other) => other.seat !== seat);
    seats = seats.toSpliced(index, 0, seat);
  }

  async function move(seat: SeatSettings, to: number, button: HTMLButtonElement): Promise<void> {
    seats = seats.filter((other) => other !== seat).toSpliced(to, 0, seat);
    await tick();
    // Moving a row takes the focus from it, and the end of the list disables the button.
    (button.disabled
      ? button.parentElement?.querySelector<HTMLElement>(":enabled")
      : button
    )?.focus();
  }
</script>

<section class="card rows">
  {#each seats as seat, index (seat)}
    <SeatRow
      bind:seat={() => seat, (changed) => Object.assign(seat, changed)}
      {index}
      count={seats.length}
      readiness={readinessOf(seat)}
      {shown}
      onfixed={reload}
      onmove={(to, button) => move(seat, to, button)}
      onduplicate={() => add(seat, index + 1)}
      onremove={() => remove(seat, index)}
    />
  {:else}
    <p class="muted">{t.teams.empty}</p>
  {/each}
  <footer class="row">
    <p class="grow truncate fine muted" role="status">
      {#if lastRemoved}
        {t.teams.removed(lastRemoved.seat.displayName)}
        <button class="link" onclick={undo} {@attach (button) => button.focus()}>{t.undo}</button>
      {/if}
    </p>
    <button class="button small" onclick={() => (isImporting = true)}>{t.teams.import}</button>
    <Menu
      label={t.teams.add}
      class="button small"
      items={templates.map((seat) => ({
        label: seat.displayName,
        hint: shown(seat.roleTitle),
        run: () => add(seat),
      }))}
    >
      <Plus />
      {t.teams.add}
    </Menu>
  </footer>
</section>

{#if isImporting}
  <ImportAgents
    onimport={(agents) => agents.forEach((agent) => add(agent))}
    onclose={() => (isImporting = false)}
  />
{/if}
