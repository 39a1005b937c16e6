<script lang="ts">
  import { backend } from "../backend";
  import Select from "../components/Select.svelte";
  import { t } from "../i18n";
  import { fileName } from "../lib/names";
  import { library } from "../state/library.svelte";
  import { form } from "./form.svelte";

  const PICK = "pick";
  const { project }: { project: string | undefined } = $props();

  const options = $derived.by((): [string, string][] => {
    const known = library.projectOptions;
    const isListed = !project || known.some(([path]) => path === project);
    return isListed ? known : [[project, fileName(project)], ...known];
  });

  async function choose(choice: string): Promise<void> {
    if (choice !== PICK) {
      form.project.value = choice;
      return;
    }
    const folder = await backend.pickFolder();
    if (folder) await form.chooseFolder(folder);
  }
</script>

<Select
  label={t.filter.project}
  value={project ?? PICK}
  options={[...options, [PICK, t.launcher.chooseFolder]]}
  onchange={choose}
/>
