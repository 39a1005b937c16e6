<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import { backend, type ProviderView } from "../../backend";
  import Confirm from "../../components/Confirm.svelte";
  import Menu, { type MenuItem } from "../../components/Menu.svelte";
  import { t } from "../../i18n";
  import { dotted } from "../../lib/names";
  import KeyEntry from "../../models/KeyEntry.svelte";
  import ModelDialog from "../../models/ModelDialog.svelte";
  import ModelTest from "../../models/ModelTest.svelte";
  import { providers } from "../../models/providers";
  import Standing from "../../models/Standing.svelte";
  import { keyPlaceLine, remedy } from "../../models/wording";
  import { toast } from "../../state/toast.svelte";
  import { sourceLine } from "../source";

  const { provider, onedit }: { provider: ProviderView; onedit: () => void } = $props();
  const { id, name, key, missing, settings, source, suggested, viaPi } = $derived(provider);

  let showing = $state<"key" | "models" | "remove-key" | "remove" | null>(null);
  const hide = (): null => (showing = null);

  const isCustom = $derived(provider.kind === "custom");
  const removal = $derived(isCustom ? t.providers.remove : t.providers.reset);
  const isKeyEntered = $derived(key?.kind === "keyring" || key?.kind === "file");
  const items = $derived.by(() => {
    const all: (MenuItem | false)[] = [
      !missing && { label: t.providers.models, run: () => (showing = "models") },
      !!settings && { label: t.providers.edit, run: onedit },
      !!settings &&
        key?.kind !== "environment" &&
        missing?.kind !== "no-key" && {
          label: key ? t.key.replace : t.key.add,
          run: () => (showing = "key"),
        },
      isKeyEntered && { label: t.key.remove, danger: true, run: () => (showing = "remove-key") },
      !!source && { label: removal.action, danger: true, run: () => (showing = "remove") },
    ];
    return all.filter((item) => item !== false);
  });

  async function remove(): Promise<void> {
    const removed = id;
    await backend.removeProvider(removed);
    await providers.load();
    const left = providers.value?.providers.find((other) => other.id === removed)?.source;
    if (left) toast.say(t.setup.stillIn(left));
  }
</script>

<div class="provider row wrap" role="group" aria-label={name}>
  <div class="lines grow">
    <p class="truncate">
      <strong>{name}</strong>
      <span class="fine muted" title={settings?.baseUrl}>
        {dotted(name !== id && id, settings?.baseUrl)}
      </span>
    </p>
    {#if viaPi}
      <p class="fine muted">{t.providers.viaPi}</p>
    {:else if key}
      <p class="fine muted">{keyPlaceLine(key)}</p>
    {/if}
    {#if missing?.kind === "no-pi" || missing?.kind === "pi-failed"}<p class="fine bad">
        {remedy(missing)}
      </p>{/if}
    {#if source}<p class="fine muted">{sourceLine(source)}</p>{/if}
  </div>
  {#if missing?.kind === "no-key"}
    <button
      class="button small"
      title={t.key.orVariable(missing.variable)}
      aria-label="{t.key.add}: {name}"
      aria-expanded={showing === "key"}
      onclick={() => (showing = showing === "key" ? null : "key")}
    >
      {t.key.add}
    </button>
  {:else if missing?.kind === "not-running"}
    <span class="fine muted">{t.providers.notRunning}</span>
  {:else}
    <Standing {missing} {viaPi} />
  {/if}
  {#if suggested}
    <ModelTest model={suggested} subject={name} />
  {:else if !missing}
    <button class="button small" onclick={() => (showing = "models")}>{t.models.test}…</button>
  {/if}
  {#if items.length > 0}
    <Menu label="{t.meeting.more}: {name}" class="icon-button" {items}><Ellipsis /></Menu>
  {/if}
  {#if showing === "key"}
    <div class="below"><KeyEntry provider={id} onsaved={() => providers.load().then(hide)} /></div>
  {/if}
</div>

{#if showing === "models"}
  <ModelDialog
    title={t.models.offered}
    current={{ provider: id, id: "", thinking: null }}
    onclose={hide}
  />
{:else if showing === "remove-key"}
  <Confirm
    title={t.key.removeTitle(name)}
    action={t.key.remove}
    danger
    onconfirm={() => backend.removeKey(id).then(providers.load)}
    onclose={hide}
  >
    {t.key.removeBody}
  </Confirm>
{:else if showing === "remove"}
  <Confirm
    title={removal.title(name)}
    action={removal.action}
    danger
    onconfirm={remove}
    onclose={hide}
  >
    {removal.body}
  </Confirm>
{/if}

<style>
  .lines {
    overflow-wrap: anywhere;
  }
  strong {
    margin-right: 4px;
  }
</style>
