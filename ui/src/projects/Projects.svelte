<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import { backend, type ProjectView } from "../backend";
  import { t } from "../i18n";
  import { form } from "../launcher/form.svelte";
  import { library } from "../state/library.svelte";
  import { toast } from "../state/toast.svelte";

  function forget(project: ProjectView): void {
    if (form.project.value === project.path) form.project.value = null;
    void library.forget(project);
  }
</script>

<div class="scroller">
  <div class="page">
    <div class="row">
      <h1 class="grow">{t.projects.title}</h1>
      <button class="button primary" onclick={library.pickAndAdd}>{t.projects.add}</button>
    </div>
    <p class="muted">{t.projects.intro}</p>
    <ul class="card rows">
      {#each library.projects as project (project.path)}
        <li class="row">
          <div class="grow">
            <p class="truncate">
              <strong>{project.isDefault ? t.projects.none : project.name}</strong>
              {#if project.missing}<span class="badge bad">{t.projects.missing}</span>{/if}
            </p>
            <p class="truncate fine muted" title={project.path}>{project.path}</p>
            {#if project.missing}<p class="fine bad">{t.projects.missingHint}</p>{/if}
          </div>
          {#if !project.isDefault}<button class="button small" onclick={() => forget(project)}>
              {t.projects.forget}
            </button>{/if}
          {#if !project.missing}
            <button
              class="button small"
              onclick={() => library.setFilter({ project: project.path })}
            >
              {t.projects.showMeetings}
            </button>
            <button
              class="icon-button"
              title={t.reveal}
              aria-label={t.reveal}
              onclick={() => backend.reveal(project.path).catch(toast.fail)}
            >
              <FolderOpen />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    <p class="fine muted">{t.projects.dropHint}</p>
  </div>
</div>

<style>
  ul {
    padding: 0;
  }
  strong {
    margin-right: 4px;
  }
</style>
