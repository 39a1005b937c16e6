<!-- The set-up dialog: finds the providers, takes a key where one is missing, and picks a model. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import type { ModelChoice, ProviderView } from "../backend";
  import Loaded from "../components/Loaded.svelte";
  import Modal from "../components/Modal.svelte";
  import { t } from "../i18n";
  import { navigation } from "../state/navigation.svelte";
  import KeyEntry from "./KeyEntry.svelte";
  import ModelPicker, { type Use } from "./ModelPicker.svelte";
  import { providers } from "./providers";
  import { keyPlaceLine, missingLine, remedy } from "./wording";

  interface Props {
    title: string;
    current?: ModelChoice | null;
    use?: Use;
    onclose: () => void;
  }
  const { title, current = null, use, onclose }: Props = $props();

  let wanted = $state(untrack(() => current?.provider));
  const among = (all: ProviderView[]): ProviderView | undefined =>
    all.find(({ id }) => id === wanted) ?? all[0];

  function manage(close: () => void): void {
    close();
    navigation.show("providers");
  }
</script>

<Modal label={title} width={760} {onclose}>
  {#snippet children(close)}
    <header class="row">
      <h2 class="grow truncate">{title}</h2>
      <button class="icon-button" aria-label={t.close} onclick={close}><X /></button>
    </header>
    <div class="body">
      <Loaded resource={providers} waiting={t.providers.looking}>
        {#snippet children({ providers: all })}
          {const chosen = $derived(among(all))}
          <div class="side">
            <div class="choices grow" role="group" aria-label={t.setup.tabs.providers}>
              {#each all as { id, name, missing } (id)}
                <button class="row" aria-pressed={id === chosen?.id} onclick={() => (wanted = id)}>
                  <span class={["grow truncate", { muted: missing }]}>{name}</span>
                  {#if !missing}<span class="good" role="img" aria-label={t.models.ready}>
                      <Check />
                    </span>{/if}
                </button>
              {/each}
            </div>
            {#if navigation.current !== "providers"}
              <button class="link fine" onclick={() => manage(close)}>{t.models.manage}</button>
            {/if}
          </div>
          {#if chosen}
            {const { id, missing, key, viaPi } = $derived(chosen)}
            {#key id}
              <section class="grow" onfocusin={() => (wanted = id)}>
                <div>
                  <h3>{chosen.name}</h3>
                  {#if viaPi || key}
                    <p class="fine muted">
                      {key && !viaPi ? keyPlaceLine(key) : t.providers.viaPi}
                    </p>
                  {/if}
                </div>
                {#if !missing}
                  <ModelPicker provider={chosen} {current} {use} ondone={close} />
                {:else if missing.kind === "no-key"}
                  <p>{t.models.pasteKey(chosen.name)}</p>
                  <KeyEntry provider={id} takesFocus={wanted === id} onsaved={providers.load} />
                  <p class="other-ways fine muted">{t.models.otherWays}</p>
                {:else}
                  <p>{missingLine(missing)}{t.notice.fullStop} {remedy(missing)}</p>
                  <p>
                    <button class="button" disabled={providers.isLoading} onclick={providers.load}>
                      {t.checkAgain}
                    </button>
                  </p>
                {/if}
              </section>
            {/key}
          {/if}
        {/snippet}
      </Loaded>
    </div>
  {/snippet}
</Modal>

<style>
  header {
    padding: 12px 12px 12px 20px;
    border-bottom: 1px solid var(--border);
  }
  h2,
  h3 {
    font-size: 16px;
  }
  h3 {
    font-size: 15px;
  }
  .body {
    display: flex;
    height: min(500px, 80vh - 54px);
  }
  .body > :global(.banner) {
    flex: 1;
    align-self: start;
    margin: 20px;
  }
  .side {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 208px;
    border-right: 1px solid var(--border);
    background: var(--bg);
  }
  .choices {
    padding: 8px;
    overflow-y: auto;
  }
  .link {
    padding: 9px 18px;
    border-top: 1px solid var(--border);
    border-radius: 0;
    outline-offset: -3px;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 16px 20px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .other-ways {
    margin-top: auto;
  }
</style>
