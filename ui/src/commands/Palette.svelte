<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Finder from "../components/Finder.svelte";
  import { t } from "../i18n";
  import { shortcut } from "../lib/keys";
  import { navigation } from "../state/navigation.svelte";
  import { paletteCommands } from "./arranged";
  import { matching } from "./command";

  let typed = $state("");
  /** By label, so that the choice stays put while a running meeting changes the list. */
  let wanted = $state<string | null>(null);

  const found = $derived(matching(paletteCommands(navigation.meeting), typed));
  const position = $derived(found.findIndex(({ label }) => label === wanted));
</script>

<Finder
  label={t.commands.title}
  placeholder={t.commands.placeholder}
  width={580}
  Icon={ChevronRight}
  bind:typed
  items={found}
  bind:chosen={() => Math.max(position, 0), (index) => (wanted = found[index]?.label ?? null)}
  empty={t.commands.nothing(shortcut("K"))}
  status={t.commands.count(found.length)}
  keys={t.commands.keys}
  ontake={(command) => command.run()}
  onclose={() => (navigation.showsPalette = false)}
>
  {#snippet row({ label, danger, keys, hint })}
    <span class={["row", { bad: danger }]}>
      <span class="truncate">{label}</span>
      <span class="hint grow truncate fine muted">{keys ? shortcut(keys) : hint}</span>
    </span>
  {/snippet}
</Finder>

<style>
  .row {
    gap: 20px;
  }
  .hint {
    text-align: right;
  }
</style>
