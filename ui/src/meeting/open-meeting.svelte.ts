import { createContext, tick } from "svelte";
import {
  asError,
  backend,
  type Action,
  type Citation,
  type EntryCard,
  type HitView,
  type LiveView,
  type MeetingView,
  type ModelChoice,
  type Source,
  type Update,
} from "../backend";
import { hasSelection } from "../lib/selection";
import { asking, Declined } from "../state/consent.svelte";
import { Stored } from "../state/stored.svelte";
import { toast } from "../state/toast.svelte";
import type { Sought } from "../text/highlight";
import { DraftEdit } from "./draft-edit.svelte";
import { isFollowUp } from "./mention";
import { turnsOf, type Target } from "./turns";

export const TABS = [
  "board",
  "lab",
  "positions",
  "participants",
  "seats",
  "transcript",
  "conclusion",
] as const;
export type Tab = (typeof TABS)[number];

/** A null speaker is the facilitator. */
type Dialog =
  | { kind: "rename" | "trash" | "budget" }
  | { kind: "model"; speaker: string | null; current: ModelChoice | null };

export const [openMeeting, provideMeeting] = createContext<OpenMeeting>();

/** The meeting on screen: what Rust last sent, and where the user is in it. */
export class OpenMeeting {
  view = $state.raw<MeetingView | null>(null);
  live = $state.raw<LiveView[]>([]);
  error = $state<string | null>(null);
  /** Counts the changes on disk, after each of which long texts are read again. */
  revision = $state(0);
  readonly turns = $derived(this.view?.rounds.flatMap((round) => turnsOf(round, this.live)) ?? []);
  readonly #entries = $derived(
    Object.fromEntries(
      (this.view?.rounds ?? []).flatMap(({ turns }) =>
        turns.flatMap(({ state }) =>
          state.kind === "written" ? [[state.entry.path, state.entry] as const] : [],
        ),
      ),
    ),
  );

  readonly isSample = $derived(!!this.view?.isSample);
  readonly tabs = $derived(
    TABS.filter((tab) => {
      if (tab === "lab") return !!this.view?.card.hasLedger;
      return tab === "positions" ? !!this.view?.standings.length : !!this.view;
    }),
  );

  tab = $state<Tab>("board");
  panes = $state.raw<Target[]>([]);
  /** The user set the meeting going, and wants to see the round or the answer that comes of it. */
  awaitsRound = false;
  isActing = $state(false);
  query = "";
  /** What a search or a citation led to. */
  #mark = $state.raw<{ source: Source; sought: Sought | null; citation?: Citation } | null>(null);
  /** The round after which the user is about to branch. */
  branching = $state<number | null>(null);

  dialog = $state.raw<Dialog | null>(null);
  /** Typed for the limit that was reached. Null takes the suggestion. */
  newBudget = $state<number | null>(null);
  composer: HTMLElement | null = null;
  /** Typed and not yet sent: feedback, a follow-up or, at the draft, a request for a revision. */
  readonly message: Stored<string>;
  readonly edit: DraftEdit;

  constructor(readonly path: string) {
    this.message = new Stored(`message:${path}`, "");
    this.edit = new DraftEdit(this);
  }

  receive(update: Exclude<Update, { type: "list" | "undelivered" }>): void {
    if ((update.type === "meeting" ? update.view.card.path : update.path) !== this.path) return;
    if (update.type === "unreadable") {
      this.error = update.error.message;
      return;
    }
    this.live = update.live;
    if (update.type === "live") return;
    const { stage } = update.view.card;
    const reachedDraft = stage === "draft" && this.view?.card.stage !== "draft";
    const isAtItsEnd = reachedDraft || (stage === "concluded" && !this.view);
    // The sample opens on its board, to be read from the start.
    if (isAtItsEnd && !update.view.isSample && this.#isOnlyWatching()) this.tab = "conclusion";
    this.view = update.view;
    this.error = null;
    this.revision += 1;
  }

  #isOnlyWatching(): boolean {
    const isTyping = this.view !== null && this.message.value !== "";
    return this.tab === "board" && this.panes.length === 0 && !isTyping && !hasSelection();
  }

  /** Runs the user's step, unless another is under way. Resolves to whether it succeeded. */
  async perform(
    step: (send: (action: Action) => Promise<unknown>) => Promise<unknown>,
  ): Promise<boolean> {
    if (this.isActing) return false;
    this.isActing = true;
    toast.dismiss();
    try {
      await step((action) => asking.around((agreed) => backend.act(this.path, action, agreed)));
      return true;
    } catch (thrown) {
      if (asError(thrown).code === "budget") this.dialog = { kind: "budget" };
      else if (!(thrown instanceof Declined)) toast.fail(thrown);
      return false;
    } finally {
      this.isActing = false;
    }
  }

  act(action: Action): Promise<boolean> {
    return this.perform((send) => send(action));
  }

  letRead(isAllowed: boolean): void {
    void this.perform(() => backend.letRead(this.path, isAllowed));
  }

  /** Sends any typed feedback first, so that the work which the actions start sees it. */
  async steer(...actions: Action[]): Promise<void> {
    const text = this.message.value;
    this.awaitsRound = actions.length > 0;
    const succeeded = await this.perform(async (send) => {
      if (text.trim() && this.view?.can.feedback) {
        await send({ type: "feedback", text });
        this.clearMessage(text);
      }
      for (const action of actions) await send(action);
    });
    if (succeeded && actions.some(({ type }) => type === "conclude")) this.showTab("conclusion");
  }

  /** Puts the keyboard in the composer, and addresses its text to `speaker` if one is named. */
  compose(speaker?: string): void {
    if (speaker && !this.message.value.startsWith(`@${speaker} `))
      this.message.value = `@${speaker} ${this.message.value}`;
    void tick().then(() => this.composer?.focus());
  }

  get isAsking(): boolean {
    return isFollowUp(this.message.value);
  }

  /** Sends the message as a follow-up. Resolves to the meeting that it went to, if it was sent. */
  async ask(): Promise<string | null> {
    const text = this.message.value;
    let askedIn: string | null = null;
    this.awaitsRound = true;
    await this.perform(async () => {
      askedIn = await asking.around((agreed) => backend.ask(this.path, text, agreed));
      this.clearMessage(text);
      this.showTab("board");
    });
    if (askedIn === null) this.awaitsRound = false;
    return askedIn;
  }

  /** Keeps whatever was typed while `sent` was on its way. */
  clearMessage(sent: string): void {
    if (this.message.value.startsWith(sent))
      this.message.value = this.message.value.slice(sent.length);
  }

  showTab(tab: Tab): void {
    if (tab !== this.tab) this.panes = [];
    this.tab = tab;
    this.#mark = null;
  }

  read(...targets: Target[]): void {
    this.panes = targets;
    this.#mark = null;
  }

  /** Opens the entry at the quoted words. */
  cite(citation: Citation): void {
    const source = { kind: "entry", path: citation.entry } as const;
    this.read(source);
    const isInText = citation.sentence.length > 0 && !citation.inSummary;
    this.#mark = { source, sought: isInText ? { quote: citation.sentence } : null, citation };
  }

  /** The citation that led to the reader. */
  get citation(): Citation | null {
    return this.#mark?.citation ?? null;
  }

  isCiting({ entry, quote }: Citation): boolean {
    return this.citation?.entry === entry && this.citation.quote === quote;
  }

  entryAt(path: string | null): EntryCard | undefined {
    return path ? this.#entries[path] : undefined;
  }

  showHit(hit: HitView, query: string): void {
    const { source } = hit;
    if (source.kind === "transcript" || source.kind === "conclusion") {
      this.showTab(source.kind);
      this.read();
    } else {
      this.read(source);
    }
    this.#mark = { source, sought: { terms: hit.terms } };
    this.query = query;
  }

  /** The words to highlight, if a search or a citation led to this text. */
  soughtIn(source: Source): Sought | null {
    return this.#mark && JSON.stringify(this.#mark.source) === JSON.stringify(source)
      ? this.#mark.sought
      : null;
  }

  /** -1 for a speaker who has none. */
  seatOf(speaker: string): number {
    return this.view?.seats.findIndex((seat) => seat.name === speaker) ?? -1;
  }
}
