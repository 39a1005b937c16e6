// Joins the stored turns with the work under way, for the board and the reader alike.
import type { Absence, EntryCard, LiveView, RoundView, Source, TurnView } from "../backend";

/** What a reader shows. A turn is named by its place, so the reader stays on it when it commits. */
export type Target =
  | Exclude<Source, { kind: "transcript" | "conclusion" }>
  | { kind: "turn"; round: number; speaker: string };

/** At most one of `entry`, `live` and `absence` is set. */
export interface Turn extends TurnView {
  target: Target;
  round: RoundView;
  entry: EntryCard | null;
  live: LiveView | null;
  absence: Absence | null;
}

export function turnsOf(round: RoundView, jobs: LiveView[]): Turn[] {
  return round.turns.map((turn) => {
    const { state, speaker } = turn;
    const entry = state.kind === "written" ? state.entry : null;
    const isOwn = ({ job }: LiveView): boolean =>
      job.kind === "turn" && job.round === round.number && job.speaker === speaker;
    // The two arrive apart, so either may be a frame old.
    const live = entry ? null : (jobs.find(isOwn) ?? null);
    const absence = state.kind === "absent" && !live ? state.absence : null;
    const target: Target = entry
      ? { kind: "entry", path: entry.path }
      : { kind: "turn", round: round.number ?? 0, speaker };
    return { ...turn, target, round, entry, live, absence };
  });
}

export function hasText(turn: Turn): boolean {
  return !!(turn.entry ?? turn.live ?? turn.absence);
}

export function isTurn({ part, round, speaker, entry }: Turn, target: Target): boolean {
  if (target.kind === "turn")
    return part === "seated" && round.number === target.round && speaker === target.speaker;
  return target.kind === "entry" && entry?.path === target.path;
}
