import type { FormatView, Launcher } from "../backend";
import { formats } from "../state/formats.svelte";
import { library } from "../state/library.svelte";
import { Stored } from "../state/stored.svelte";

/** What the user has put into the launcher. Null keeps what is configured. */
class Form {
  readonly topic = new Stored("launcher:topic", "");
  readonly kind = new Stored("launcher:kind", "");
  /** By name, where the user has turned one on or off. */
  readonly switches = new Stored<Record<string, boolean>>("launcher:switches", {});
  readonly project = new Stored<string | null>("launcher:project", null);
  readonly language = new Stored<string | null>("launcher:language", null);
  readonly budget = new Stored<number | null>("launcher:budget", null);
  /** One of the user's own. Null is the project's, or else the first. */
  readonly team = new Stored<string | null>("launcher:team", null);
  /** By agent name, where the user has ticked or unticked a seat. */
  readonly seats = new Stored<Record<string, boolean>>("launcher:seats", {});

  /** Seats everyone for one meeting. */
  model = $state<string | null>(null);

  isChoosingModel = $state(false);

  /** The usual one, where none is chosen or the chosen one is gone. */
  get format(): FormatView | undefined {
    return formats.usable.find(({ name }) => name === this.kind.value) ?? formats.usable[0];
  }

  get switchedOn(): string[] {
    const names = this.format?.switches.map(([name]) => name) ?? [];
    return names.filter((name) => this.switches.value[name]);
  }

  chooseTeam(name: string | null): void {
    [this.team.value, this.seats.value, this.model] = [name, {}, null];
  }

  /** Null while the project's team is the one shown. */
  ownTeamIn(launcher: Launcher): string | null {
    return this.team.value ?? (launcher.hasProjectTeam ? null : (launcher.teams[0] ?? null));
  }

  async chooseFolder(folder: string): Promise<void> {
    this.project.value = folder;
    await library.add([folder]);
  }
}

export const form = new Form();
