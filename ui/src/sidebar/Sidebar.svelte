<script lang="ts">
  import ListFilter from "@lucide/svelte/icons/list-filter";
  import { general } from "../commands/general";
  import { format, t } from "../i18n";
  import { shortcut } from "../lib/keys";
  import { library } from "../state/library.svelte";
  import { navigation } from "../state/navigation.svelte";
  import Filters from "./Filters.svelte";
  import MeetingList from "./MeetingList.svelte";

  let wantsFilters = $state(false);
  // A filter that is in force is never out of sight.
  const showsFilters = $derived(wantsFilters || library.isFiltered);
  const indexing = $derived(library.listing?.indexing);

  const destinations = $derived([
    { screen: "projects", label: t.projects.title, isCurrent: navigation.current === "projects" },
    { screen: "teams", label: t.setup.tabs.teams, isCurrent: navigation.setup === "teams" },
    {
      screen: "settings",
      label: t.setup.tabs.settings,
      isCurrent: !!navigation.setup && navigation.setup !== "teams",
    },
  ] as const);

  function toggleFilters(): void {
    wantsFilters = !showsFilters;
    library.clearFilter();
  }
</script>

<nav aria-label={t.list.label} aria-busy={!library.listing || !!indexing}>
  <header>
    <button
      class="button primary"
      aria-label={t.list.newMeeting}
      data-shortcut={shortcut("N")}
      onclick={general.newMeeting.run}
    >
      {t.list.newMeeting}
    </button>
    <button
      class="search button"
      aria-label={t.list.search}
      data-shortcut={shortcut("K")}
      onclick={general.search.run}
    >
      {t.list.search}
    </button>
  </header>
  <MeetingList />
  {#if indexing}
    <label class="indexing fine muted">
      {t.list.indexing(format.number(indexing.done), format.number(indexing.total))}
      <progress value={indexing.done} max={indexing.total}></progress>
    </label>
  {/if}
  {#if showsFilters}<Filters />{/if}
  <footer class="row">
    {#each destinations as { screen, label, isCurrent } (screen)}
      <button aria-current={isCurrent && "page"} onclick={() => navigation.show(screen)}>
        {label}
      </button>
    {/each}
    <button
      class="filter"
      title={t.filter.label}
      aria-label={t.filter.label}
      aria-expanded={showsFilters}
      onclick={toggleFilters}
    >
      <ListFilter />
    </button>
  </footer>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--border);
    background: var(--sidebar);
  }
  header .button {
    overflow: hidden;
  }
  @media (max-width: 760px) {
    header .button::after {
      display: none;
    }
  }
  header {
    display: grid;
    gap: 9px;
    padding: 14px 10px 4px;
  }
  .search {
    background: var(--bg);
    color: var(--muted);
    font-weight: 400;
  }
  .indexing {
    display: grid;
    gap: 4px;
    padding: 8px 18px;
  }
  progress {
    width: 100%;
    height: 4px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    border-radius: 2px;
    background: var(--border);
  }
  progress::-webkit-progress-value {
    border-radius: 2px;
    background: var(--accent);
  }
  footer {
    flex-wrap: wrap;
    gap: 0;
    padding: 8px 10px 13px;
    font-size: 13px;
  }
  .filter {
    margin-left: auto;
  }
  footer button {
    display: flex;
    align-items: center;
    height: 32px;
    padding: 0 7px;
    border-radius: 7px;
    color: var(--muted);
  }
  footer button:is(:hover, [aria-current="page"], [aria-expanded="true"]) {
    background: var(--hover);
    color: var(--text);
  }
</style>
