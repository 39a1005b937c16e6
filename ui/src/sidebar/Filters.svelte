<script lang="ts">
  import type { Status } from "../backend";
  import Select from "../components/Select.svelte";
  import { t, worded } from "../i18n";
  import { formats } from "../state/formats.svelte";
  import { library } from "../state/library.svelte";

  type Options<Value extends string = string> = [Value, string][];

  const { filter, listing } = $derived(library);
  const participants: Options = $derived(
    [...new Set([...(listing?.participants ?? []), filter.participant ?? ""])]
      .filter(Boolean)
      .map((name) => [name, name]),
  );
  const kinds: Options = $derived(formats.usable.map(({ name, label }) => [name, worded(label)]));
  void formats.load();
  const statuses = Object.entries(t.status) as Options<Status>;
</script>

<div class="filters" role="group" aria-label={t.filter.label}>
  <Select
    label={t.filter.project}
    value={filter.project ?? ""}
    options={[["", t.filter.anyProject], ...library.projectOptions]}
    onchange={(project) => library.setFilter({ project: project || null })}
  />
  <Select
    label={t.filter.kind}
    value={filter.kind ?? ""}
    options={[["", t.filter.anyKind], ...kinds]}
    onchange={(kind) => library.setFilter({ kind: kind || null })}
  />
  <Select
    label={t.filter.status}
    value={filter.status ?? ""}
    options={[["", t.filter.anyStatus], ...statuses]}
    onchange={(status) => library.setFilter({ status: status || null })}
  />
  <Select
    label={t.filter.participant}
    value={filter.participant ?? ""}
    options={[["", t.filter.anyParticipant], ...participants]}
    onchange={(participant) => library.setFilter({ participant: participant || null })}
  />
  <label class="row fine">
    <input
      type="checkbox"
      checked={filter.hadFailures}
      onchange={(event) => library.setFilter({ hadFailures: event.currentTarget.checked })}
    />
    {t.filter.hadFailures}
  </label>
  <p class="row fine">
    <span class="grow muted" role="status">{t.filter.matches(listing?.total ?? 0)}</span>
    {#if library.isFiltered}<button class="link" onclick={library.clearFilter}>
        {t.filter.clear}
      </button>{/if}
  </p>
</div>

<style>
  .filters {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 12px 14px 0;
    border-top: 1px solid var(--border);
  }
  .row {
    padding: 2px 4px;
  }
</style>
