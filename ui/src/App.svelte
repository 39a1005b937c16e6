<script lang="ts">
  import { onMount } from "svelte";
  import { backend, subscribe, type Message } from "./backend";
  import { shortcutCommands } from "./commands/arranged";
  import { fillMenus, runChosen } from "./commands/native-menus";
  import Palette from "./commands/Palette.svelte";
  import Toast from "./components/Toast.svelte";
  import Launcher from "./launcher/Launcher.svelte";
  import { evidence } from "./launcher/evidence.svelte";
  import { form } from "./launcher/form.svelte";
  import { hasModifier, noteCompositionEnd, pressedKeys } from "./lib/keys";
  import { afterPaint } from "./lib/paint";
  import Meeting from "./meeting/Meeting.svelte";
  import Projects from "./projects/Projects.svelte";
  import ConsentDialog from "./ConsentDialog.svelte";
  import QuitDialog from "./QuitDialog.svelte";
  import Search from "./search/Search.svelte";
  import { unsavedEdits } from "./setup/edit.svelte";
  import Setup from "./setup/Setup.svelte";
  import Sidebar from "./sidebar/Sidebar.svelte";
  import { library } from "./state/library.svelte";
  import { navigation } from "./state/navigation.svelte";
  import { toast } from "./state/toast.svelte";

  /** The menus are filled after the paint that a change asks for, and once for a burst of changes. */
  const MENU_DELAY_MS = 200;

  let isReady = $state(false);
  let runningAtClose = $state<number | null>(null);

  function receive(message: Message): void {
    if (message.type === "close-asked") runningAtClose = message.running;
    else if (message.type === "chosen") runChosen(navigation.meeting, message.label);
    else if (message.type === "dropped") drop(message.folders, message.files);
    else if (message.update.type === "list") library.refresh();
    else if (message.update.type === "undelivered") toast.fail(message.update.message);
    else navigation.meeting?.receive(message.update);
  }

  function drop(folders: string[], files: string[]): void {
    void library.addAndSay(folders);
    if (files.length === 0) return;
    evidence.add(files);
    navigation.show("launcher");
  }

  async function begin(): Promise<void> {
    const answers = Promise.all([backend.startProject(), subscribe(receive)]);
    library.refresh();
    const [project] = await answers;
    if (project) void form.chooseFolder(project);
    else navigation.restore();
  }

  // The list is painted before the launcher is built. The launch benchmark reads the mark.
  let isListPainted = $state(false);
  $effect(() => {
    if (isListPainted || (!library.listing && !library.error)) return;
    return afterPaint(() => {
      performance.mark("usable");
      isListPainted = true;
    });
  });

  onMount(
    () =>
      void begin()
        .catch(toast.fail)
        .finally(() => (isReady = true)),
  );

  $effect(() => {
    const { meeting } = navigation;
    if (!isReady) return;
    void [meeting?.view, meeting?.tab, meeting?.panes, meeting?.edit.text, meeting?.edit.isOpen];
    const timer = setTimeout(() => fillMenus(meeting), MENU_DELAY_MS);
    return () => clearTimeout(timer);
  });

  const hasUnsavedEdits = $derived(unsavedEdits.size > 0);
  $effect(() => {
    if (isReady) backend.noteUnsavedEdits(hasUnsavedEdits).catch(toast.fail);
  });

  function onkeydown(event: KeyboardEvent): void {
    if (!hasModifier(event) || event.altKey) return;
    const pressed = pressedKeys(event);
    const command = shortcutCommands(navigation.meeting).find(({ keys }) => keys === pressed);
    if (!command) return;
    event.preventDefault();
    command.run();
  }
</script>

<svelte:window {onkeydown} oncompositionend={noteCompositionEnd} />

<div class="window">
  <Sidebar />
  <main>
    {#if navigation.meeting}
      {#key navigation.meeting}<Meeting meeting={navigation.meeting} />{/key}
    {:else if navigation.current === "projects"}
      <Projects />
    {:else if navigation.setup}
      <Setup screen={navigation.setup} />
    {:else if isReady && isListPainted}
      <Launcher />
    {/if}
  </main>
</div>

{#if navigation.searching}<Search />{/if}
{#if navigation.showsPalette}<Palette />{/if}
{#if runningAtClose !== null}<QuitDialog
    running={runningAtClose}
    onclose={() => (runningAtClose = null)}
  />{/if}
<ConsentDialog />
<Toast />

<style>
  .window {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(min(232px, 30vw), 19vw, 300px) minmax(0, 1fr);
  }
  main {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  /* Lines stay a readable length, and the controls near each other, on the widest screens. */
  @media (min-width: 2400px) {
    main {
      width: 2000px;
      margin-inline: auto;
      border-inline: 1px solid var(--border);
    }
  }
</style>
