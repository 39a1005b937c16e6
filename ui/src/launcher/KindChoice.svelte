<script lang="ts">
  import { t, worded } from "../i18n";
  import { formats } from "../state/formats.svelte";
  import { form } from "./form.svelte";
</script>

<div role="radiogroup" aria-label={t.filter.kind}>
  {#each formats.usable as { name, label, about } (name)}
    <label class="card">
      <strong>{worded(label)}</strong>
      <input
        type="radio"
        name="kind"
        checked={name === form.format?.name}
        onchange={() => (form.kind.value = name)}
      />
      <span class="muted">{worded(about)}</span>
    </label>
  {/each}
</div>
{#each form.format?.switches ?? [] as [name, label] (name)}
  <label class="switch row">
    <input
      type="checkbox"
      checked={form.switches.value[name] ?? false}
      onchange={({ currentTarget: { checked } }) =>
        (form.switches.value = { ...form.switches.value, [name]: checked })}
    />
    {worded(label)}
  </label>
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 10px;
  }
  .switch {
    margin: -4px 14px 0;
    font-size: 13px;
  }
  .card {
    overflow-wrap: anywhere;
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    align-items: center;
    gap: 2px;
    padding: 11px 13px;
    cursor: pointer;
  }
  .card:hover {
    border-color: var(--border-strong);
  }
  .card:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .card input {
    width: 15px;
    height: 15px;
    border: 1px solid var(--border-strong);
    border-radius: 50%;
    appearance: none;
  }
  .card input:checked {
    border: 4.5px solid var(--accent);
  }
  span {
    grid-column: 1 / -1;
    font-size: 13px;
  }
</style>
