import { untrack } from "svelte";
import {
  asError,
  backend,
  type Consent,
  type Launcher,
  type LauncherSeat,
  type Plan,
  type StartRequest,
} from "../backend";
import { serial } from "../lib/serial";
import { asking, NO_CONSENT } from "../state/consent.svelte";
import { formats } from "../state/formats.svelte";
import { library } from "../state/library.svelte";
import { navigation } from "../state/navigation.svelte";
import { Task } from "../state/task.svelte";
import { evidence } from "./evidence.svelte";
import { form } from "./form.svelte";

/** Characters of the topic after which the estimate is worked out again. */
const ESTIMATE_STEP = 500;

/** The meeting that the form comes to, as Rust has checked it. It is made while a component starts. */
export class Launch {
  #read = $state.raw<{ project: string; team: string | null; launcher: Launcher } | null>(null);
  plan = $state.raw<Plan | null>(null);
  configError = $state<string | null>(null);
  attachError = $state<string | null>(null);
  readonly starting = new Task();

  readonly project = $derived(
    form.project.value ?? library.projects.find((known) => !known.missing)?.path,
  );
  readonly launcher = $derived(this.#read && seatedOn(this.#read.launcher, form.model));
  readonly chosen = $derived(this.launcher?.seats.filter(isChosen) ?? []);
  readonly ready = $derived(this.chosen.filter((seat) => !seat.missing));
  readonly hasTeam = $derived(this.ready.length >= 2);
  readonly hasDiff = $derived(
    !!this.launcher?.isGitRepository && evidence.diffOf.value === this.launcher.project.path,
  );
  readonly mayRead = $derived(
    !!this.launcher &&
      !this.launcher.project.isDefault &&
      (evidence.reading[this.launcher.project.path] ?? this.launcher.offersReading),
  );
  /** The last project and team stay on screen while the next are read, and must not be started. */
  readonly #isCurrent = $derived(
    this.#read?.project === this.project && this.#read?.team === form.team.value,
  );
  readonly canStart = $derived(
    this.#isCurrent &&
      this.hasTeam &&
      evidence.usable.length === evidence.files.length &&
      !this.starting.isBusy &&
      form.topic.value.trim() !== "",
  );

  readonly #loading = serial((thrown) => {
    const { code, message } = asError(thrown);
    // The team that was chosen last time may have been removed since.
    if (code === "usage" && form.team.value) form.chooseTeam(null);
    else [this.#read, this.configError] = [null, message];
  });
  // Starting says what is wrong, so a plan that fails is only left out, unless its attachments may be why.
  readonly #estimating = serial((thrown) => {
    this.plan = null;
    this.attachError = this.hasDiff || evidence.usable.length > 0 ? asError(thrown).message : null;
  });

  constructor() {
    const topicSize = $derived(Math.floor(form.topic.value.length / ESTIMATE_STEP));
    $effect(() => this.load());
    $effect(() => {
      void topicSize;
      const wanted =
        this.launcher && this.hasTeam ? this.#request(this.launcher, NO_CONSENT) : null;
      this.#estimating(async () => {
        this.plan = wanted && (await backend.plan(wanted));
        this.attachError = null;
      });
    });
  }

  load = (): void => {
    const [project, team] = [this.project, form.team.value];
    evidence.check();
    if (!project) return;
    this.#loading(async () => {
      const [launcher] = await Promise.all([backend.launcher(project, team), formats.load()]);
      this.#read = { project, team, launcher };
      this.configError = null;
    });
  };

  start = async (): Promise<void> => {
    const { launcher } = this;
    if (!launcher) return;
    await this.starting.run(async () => {
      const path = await asking.around((agreed) => backend.start(this.#request(launcher, agreed)));
      [form.model, form.topic.value] = [null, ""];
      evidence.clear();
      navigation.open(path);
    });
    if (this.starting.error) this.load();
  };

  #request({ project }: Launcher, agreed: Consent): StartRequest {
    return {
      project: project.path,
      kind: form.format?.name ?? form.kind.value,
      switches: form.switchedOn,
      topic: untrack(() => form.topic.value),
      team: form.team.value,
      seats: this.ready.map((seat) => seat.agentName),
      model: form.model,
      language: form.language.value,
      maxCycles: null,
      budgetUsd: form.budget.value,
      budgetTokens: null,
      agreed,
      attach: evidence.usable,
      diff: this.hasDiff,
      readProject: this.mayRead,
    };
  }
}

export function isChosen(seat: LauncherSeat): boolean {
  return form.seats.value[seat.agentName] ?? seat.enabled;
}

/** The launcher as it looks with everyone on one model, if the user chose one from the ready ones. */
function seatedOn(launcher: Launcher, model: string | null): Launcher {
  if (!model) return launcher;
  const readiness = { model, missing: null, viaPi: false, runsAs: null };
  return {
    ...launcher,
    seats: launcher.seats.map((seat) => ({ ...seat, ...readiness })),
    facilitator: readiness,
    needsConsent: [],
  };
}
