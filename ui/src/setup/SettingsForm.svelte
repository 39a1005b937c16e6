<script lang="ts">
  import { backend, type SettingsView } from "../backend";
  import CommandButton from "../commands/CommandButton.svelte";
  import { general } from "../commands/general";
  import Field from "../components/Field.svelte";
  import NumberField from "../components/NumberField.svelte";
  import Select from "../components/Select.svelte";
  import TextField from "../components/TextField.svelte";
  import { t } from "../i18n";
  import { languageOptions } from "../launcher/languages";
  import { isCount } from "../lib/numbers";
  import Commonly from "./Commonly.svelte";
  import { Edit } from "./edit.svelte";
  import SaveBar from "./SaveBar.svelte";
  import { sourceLine } from "./source";

  const { view, reload }: { view: SettingsView; reload: () => Promise<void> } = $props();

  const edit = new Edit("settings", "general", () => view.settings);
  const settings = $derived(edit.value);
  const areNumbersValid = $derived(
    [settings.timeoutMs ?? 1, settings.maxCycles, settings.budget.tokens].every(isCount) &&
      (settings.budget.usd ?? 0) > 0,
  );
  const from = (name: string): string => sourceLine(view.sources[name]);
</script>

<section class="card form">
  <h2>{t.settings.meetings}</h2>
  <div class="pair">
    <Field label={t.settings.language} hint={from("language")}>
      <Select
        label={t.settings.language}
        value={settings.language}
        options={languageOptions(view.settings.language)}
        onchange={(name) => (settings.language = name)}
      />
    </Field>
    <NumberField
      label={t.settings.maxCycles}
      hint={from("maxCycles")}
      bind:value={edit.value.maxCycles}
    />
    <NumberField
      label={t.settings.budgetUsd}
      hint={from("budget")}
      bind:value={edit.value.budget.usd}
    />
    <NumberField
      label={t.settings.budgetTokens}
      hint={from("budget")}
      bind:value={edit.value.budget.tokens}
    />
  </div>
</section>
<section class="card form">
  <h2>{t.settings.requests}</h2>
  <div class="pair">
    <NumberField
      label={t.settings.timeout}
      hint={from("timeoutMs")}
      placeholder={t.settings.onlySilence}
      bind:value={
        () => settings.timeoutMs && settings.timeoutMs / 1000,
        (seconds) => (settings.timeoutMs = seconds && Math.round(seconds * 1000))
      }
    />
    <TextField
      label={t.settings.proxy}
      placeholder={t.settings.systemProxy}
      hint={from("proxy")}
      bind:value={edit.value.proxy}
    />
  </div>
  <TextField
    label={t.settings.piCommand}
    placeholder={t.settings.usualPlaces}
    hint={from("piCommand")}
    bind:value={edit.value.piCommand}
  />
</section>
<Commonly bind:settings={edit.value.commonly} {view} {reload} />

<section class="card form">
  <h2>{t.settings.log}</h2>
  <div class="row">
    <div class="grow">
      <p>{t.settings.logHint}</p>
      <p class="fine muted verbatim">{view.logPath}</p>
    </div>
    <CommandButton command={general.log} class="button small" />
  </div>
</section>

<p class="fine muted verbatim">{t.setup.savedTo(view.configPath)}</p>
<SaveBar
  {edit}
  obstacle={!areNumbersValid && t.settings.invalid}
  write={(settings) => backend.saveSettings(settings).then(reload)}
/>
