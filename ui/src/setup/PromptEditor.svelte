<script lang="ts">
  import { untrack } from "svelte";
  import { backend, type PromptView } from "../backend";
  import Banner from "../components/Banner.svelte";
  import { t } from "../i18n";
  import { toast } from "../state/toast.svelte";
  import { Edit } from "./edit.svelte";
  import SaveBar from "./SaveBar.svelte";
  import { sourceLine } from "./source";

  const { view, reload }: { view: PromptView; reload: () => Promise<void> } = $props();

  const AGENT_BLOCK = "<!-- agent:GPT -->\n…\n<!-- /agent:GPT -->";
  const edit = new Edit(
    "prompts",
    untrack(() => view.prompt),
    () => view.text,
  );
  let backup = $state<string | null>(null);

  async function write(text: string | null): Promise<void> {
    backup = await backend.savePrompt(view.prompt, text);
    await reload();
  }
</script>

<section>
  <header class="row">
    <div class="grow">
      <h2>{t.prompts.name[view.prompt]}</h2>
      <p class="fine muted">{t.prompts.use[view.prompt]}</p>
    </div>
    {#if view.source}
      <button
        class="button small"
        disabled={edit.isChanged}
        onclick={() => edit.save(() => write(null))}
      >
        {t.prompts.reset}
      </button>
    {/if}
  </header>
  <textarea class="field" aria-label={t.prompts.editor} spellcheck="false" bind:value={edit.value}
  ></textarea>
  <p class="fine muted verbatim">{sourceLine(view.source)}</p>
  {#if backup}
    {const path = $derived(backup)}
    <Banner tone="note">
      {t.prompts.backup(path)}
      {#snippet actions()}
        <button class="button small" onclick={() => backend.reveal(path).catch(toast.fail)}>
          {t.reveal}
        </button>
      {/snippet}
    </Banner>
  {/if}
  <p class="row wrap fine muted">
    {t.prompts.variables}
    {#each view.variables as name (name)}<code class="badge">{`{{ ${name} }}`}</code>{/each}
  </p>
  <p class="fine muted">{t.prompts.agentBlock}</p>
  <pre class="badge">{AGENT_BLOCK}</pre>
  <SaveBar {edit} {write} />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
  h2 {
    font-size: 15px;
  }
  textarea {
    height: clamp(200px, 38vh, 520px);
    padding-block: 10px;
    font: 12.5px/1.6 var(--font-mono);
    resize: vertical;
  }
  code,
  pre {
    font: 11.5px/1.5 var(--font-mono);
  }
  pre {
    margin: -4px 0 0;
    padding: 8px 10px;
    white-space: pre;
  }
</style>
