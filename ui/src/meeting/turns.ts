// Joins the stored meeting with the work under way, for the board and the reader alike.
import type {
  Absence,
  EntryCard,
  FailedAttempt,
  LiveView,
  MeetingView,
  RoundView,
  Source,
} from "../backend";

/** What a reader shows. A turn is named by its place, so the reader stays on it when it commits. */
export type Target =
  | Exclude<Source, { kind: "transcript" | "conclusion" }>
  | { kind: "turn"; round: number; speaker: string };

/** At most one of `entry`, `live` and `absence` is set. */
export interface Turn {
  target: Target;
  speaker: string;
  round: RoundView;
  entry: EntryCard | null;
  live: LiveView | null;
  absence: Absence | null;
  isOwed: boolean;
  satOut: boolean;
  failedAttempts: FailedAttempt[];
  /** A follow-up or its answer, which is not its speaker's turn in the round. */
  isSideJob?: boolean;
}

function entryTurn(round: RoundView, entry: EntryCard): Turn {
  const target = { kind: "entry", path: entry.path } as const;
  return {
    target,
    speaker: entry.speaker,
    round,
    entry,
    live: null,
    absence: null,
    isOwed: false,
    satOut: false,
    failedAttempts: [],
  };
}

/** One for each of the cell's entries, or a single one that says why there is none. */
export function turnsOf(
  view: MeetingView,
  live: LiveView[],
  round: RoundView,
  seat: number,
): Turn[] {
  const [cell, speaker] = [round.cells[seat], view.seats[seat]?.name];
  if (!cell || speaker === undefined) return [];
  const { entries, failedAttempts } = cell;
  // An entry wins over a live view of the same turn, which may be a frame old.
  if (entries.length > 0)
    return entries.map((entry) => ({ ...entryTurn(round, entry), failedAttempts }));
  const underWay = live.find(
    ({ job }) => job.kind === "turn" && job.round === round.number && job.speaker === speaker,
  );
  const isOwed = round.number === view.card.round && view.can.skip.includes(speaker);
  const target = { kind: "turn", round: round.number ?? 0, speaker } as const;
  const absence = underWay || isOwed ? null : cell.absence;
  return [
    {
      target,
      speaker,
      round,
      entry: null,
      live: underWay ?? null,
      absence,
      isOwed,
      satOut: cell.satOut,
      failedAttempts,
    },
  ];
}

export function hasText(turn: Turn): boolean {
  return !!(turn.entry ?? turn.live ?? turn.absence);
}

/** Every turn, in the order of the board. */
export function allTurns(view: MeetingView, live: LiveView[]): Turn[] {
  return view.rounds.flatMap((round) => [
    ...view.seats.flatMap((_, seat) => turnsOf(view, live, round, seat)),
    ...[...round.others, ...round.feedback].map((entry) => entryTurn(round, entry)),
    ...round.followUps
      .flatMap(({ question, answer }) => (answer ? [question, answer] : [question]))
      .map((entry) => ({ ...entryTurn(round, entry), isSideJob: true })),
  ]);
}

export function isTurn(turn: Turn, target: Target): boolean {
  if (target.kind === "turn")
    return !turn.isSideJob && turn.round.number === target.round && turn.speaker === target.speaker;
  return target.kind === "entry" && turn.entry?.path === target.path;
}
