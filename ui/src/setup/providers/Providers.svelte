<script lang="ts">
  import type { ProviderKind, ProviderView } from "../../backend";
  import Loaded from "../../components/Loaded.svelte";
  import { t } from "../../i18n";
  import { providers } from "../../models/providers";
  import ProviderDialog from "./ProviderDialog.svelte";
  import ProviderRow from "./ProviderRow.svelte";

  const KINDS: ProviderKind[] = ["preset", "local", "pi", "custom"];
  let editing = $state.raw<ProviderView | "new" | null>(null);
</script>

<Loaded resource={providers} waiting={t.providers.looking}>
  {#snippet children({ providers: all, pi, piProblem })}
    <div class="row">
      <p class="grow muted">{t.providers.intro}</p>
      <button class="button" disabled={providers.isLoading} onclick={providers.load}>
        {t.checkAgain}
      </button>
      <button class="button" onclick={() => (editing = "new")}>{t.providers.add}</button>
    </div>
    {#each KINDS as kind (kind)}
      {const listed = $derived(all.filter((provider) => provider.kind === kind))}
      <section>
        <h2>{t.providers.kind[kind]}</h2>
        <div class="card rows">
          {#each listed as provider (provider.id)}
            <ProviderRow {provider} onedit={() => (editing = provider)} />
          {/each}
          {#if kind === "pi"}
            <p class={["fine", piProblem ? "bad" : "muted"]}>
              {pi ? t.providers.piFound(pi) : t.providers.noPi}
              {piProblem}
            </p>
          {:else if listed.length === 0}
            <p class="fine muted">{t.providers.noCustom}</p>
          {/if}
        </div>
      </section>
    {/each}
    {#if editing}
      <ProviderDialog
        provider={editing === "new" ? null : editing}
        taken={all.map(({ id }) => id)}
        onclose={() => (editing = null)}
      />
    {/if}
  {/snippet}
</Loaded>

<style>
  h2 {
    margin: 6px 2px;
    font-size: 13px;
  }
</style>
