<!-- The seats that the budget in dollars cannot see, and a place to give their prices. -->
<script lang="ts">
  import { backend, type Unpriced } from "../backend";
  import Banner from "../components/Banner.svelte";
  import Confirm from "../components/Confirm.svelte";
  import NumberField from "../components/NumberField.svelte";
  import { format, t } from "../i18n";

  const { unpriced, onchanged }: { unpriced: Unpriced[]; onchanged: () => void } = $props();

  let prices = $state<{ model: string; input: number | null; output: number | null }[]>([]);
  const given = $derived(prices.filter(({ input, output }) => input !== null || output !== null));
  const seats = $derived(
    unpriced.flatMap(({ seats }) => seats.map((seat) => seat ?? t.facilitator)),
  );

  async function save(): Promise<void> {
    for (const { model, input, output } of given) await backend.setPrice(model, input, output);
    onchanged();
  }
</script>

<Banner tone="note">
  {t.prices.unseen(format.list(seats))}
  {#snippet actions()}
    <button
      class="button small"
      onclick={() => (prices = unpriced.map(({ model }) => ({ model, input: null, output: null })))}
    >
      {t.prices.enter}
    </button>
  {/snippet}
</Banner>
{#if prices.length > 0}
  <Confirm
    title={t.prices.title}
    action={t.save}
    disabled={given.length === 0 ||
      given.some(({ input, output }) => input === null || output === null)}
    onconfirm={save}
    onclose={() => (prices = [])}
  >
    <div class="form">
      <p class="muted">{t.prices.unit}</p>
      {#each prices as price (price.model)}
        <div class="pair">
          <NumberField label={t.prices.input(price.model)} bind:value={price.input} />
          <NumberField label={t.prices.output(price.model)} bind:value={price.output} />
        </div>
      {/each}
    </div>
  </Confirm>
{/if}
