import {
  asError,
  backend,
  type Card,
  type Filter,
  type Listing,
  type ProjectView,
} from "../backend";
import { t } from "../i18n";
import { serial } from "../lib/serial";
import { toast } from "./toast.svelte";

const PAGE = 100;
const NO_FILTER: Filter = {
  project: null,
  kind: null,
  status: null,
  participant: null,
  hadFailures: false,
};

/** The projects, and as much of the list as the user has scrolled through. */
class Library {
  projects = $state.raw<ProjectView[]>([]);
  listing = $state.raw<Listing | null>(null);
  error = $state<string | null>(null);
  filter = $state.raw(NO_FILTER);
  isFiltered = $derived(Object.values(this.filter).some(Boolean));
  projectOptions = $derived(
    this.projects.map((project): [path: string, label: string] => [
      project.path,
      projectLabel(project),
    ]),
  );
  #limit = PAGE;
  #run = serial((thrown) => (this.error = asError(thrown).message));

  refresh = (): void => {
    this.#run(async () => {
      [this.projects, this.listing] = await Promise.all([
        backend.projects(),
        backend.list(this.filter, this.#limit),
      ]);
      this.error = null;
    });
  };

  showMore(): void {
    if (!this.listing || this.listing.cards.length < this.#limit) return;
    this.#limit *= 2;
    this.refresh();
  }

  setFilter(change: Partial<Filter>): void {
    this.filter = { ...this.filter, ...change };
    this.#limit = PAGE;
    this.refresh();
  }

  clearFilter = (): void => this.setFilter(NO_FILTER);

  /** Resolves to the projects that were found in the folders. */
  async add(folders: string[]): Promise<ProjectView[]> {
    const added: ProjectView[] = [];
    for (const folder of folders) {
      await backend.addProjects(folder).then((found) => added.push(...found), toast.fail);
    }
    this.refresh();
    return added;
  }

  async addAndSay(folders: string[]): Promise<void> {
    const added = await this.add(folders);
    if (added.length > 0) toast.say(t.projects.added(added.length));
  }

  pickAndAdd = async (): Promise<void> => {
    const folder = await backend.pickFolder();
    if (folder) await this.addAndSay([folder]);
  };

  async forget(project: ProjectView): Promise<void> {
    await backend
      .forgetProject(project.path)
      .then(() => toast.say(t.projects.forgotten(project.name)), toast.fail);
    this.setFilter(this.filter.project === project.path ? { project: null } : {});
  }

  /** Null for the default home, which is no project worth naming. */
  nameOf({ project, projectName }: Pick<Card, "project" | "projectName">): string | null {
    return this.projects.some(({ isDefault, path }) => isDefault && path === project)
      ? null
      : projectName;
  }
}

export const library = new Library();

function projectLabel(project: ProjectView): string {
  if (project.isDefault) return t.projects.none;
  return project.missing ? `${project.name} (${t.projects.missing})` : project.name;
}
