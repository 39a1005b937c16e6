<script lang="ts">
  import { t } from "../i18n";
  import { form } from "./form.svelte";

  const KINDS = ["brainstorm", "debate", "lab"] as const;
</script>

<div role="radiogroup" aria-label={t.filter.kind}>
  {#each KINDS as kind (kind)}
    <label class="card">
      <strong>{t.kind[kind]}</strong>
      <input type="radio" name="kind" value={kind} bind:group={form.kind.value} />
      <span class="muted">{t.launcher[kind]}</span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 10px;
  }
  label {
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    align-items: center;
    gap: 2px;
    padding: 11px 13px;
    cursor: pointer;
  }
  label:hover {
    border-color: var(--border-strong);
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  input {
    width: 15px;
    height: 15px;
    border: 1px solid var(--border-strong);
    border-radius: 50%;
    appearance: none;
  }
  input:checked {
    border: 4.5px solid var(--accent);
  }
  span {
    grid-column: 1 / -1;
    font-size: 13px;
  }
</style>
