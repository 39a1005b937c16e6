import type { MeetingView, RoundView } from "../../backend";
import { t } from "../../i18n";
import { absenceReason, limitLine } from "../wording";

/** Why the meeting waits and what to do next, and the name that going on has there. */
export function guidance(view: MeetingView): { text: string | null; goOn?: string } {
  const { card, can, elsewhere, rounds } = view;
  if (elsewhere) return { text: t.dock.elsewhere };
  if (card.status === "running")
    return { text: card.stage === "drafting" ? t.dock.drafting : null };
  switch (card.stage) {
    case "checkpoint":
      return { text: t.dock.checkpoint(card.round), goOn: t.dock.continue };
    case "cycle-limit":
      return { text: t.dock.cycleLimit(card.round), goOn: t.dock.continue };
    case "nobody-answered":
      return {
        text: t.dock.nobodyAnswered(commonCause(rounds.at(-1))),
        goOn: t.dock.retryRound(card.unit),
      };
    case "budget":
      return { text: t.dock.budget(limitLine(view)) };
    case "unconcluded":
      return { text: can.conclude ? t.dock.unconcluded : null };
    case "draft":
    case "concluded":
      return { text: null };
    case "speaking":
    case "judging":
    case "drafting":
      return {
        text: card.status === "paused" ? t.dock.paused : t.dock.interrupted,
        goOn: t.dock.resume,
      };
  }
}

/** The cards may be out of view, so a short reason that they all give is repeated. */
function commonCause(round: RoundView | undefined): string {
  const [first, ...others] = new Set(
    round?.turns.flatMap(({ state }) =>
      state.kind === "absent" ? [absenceReason(state.absence)] : [],
    ),
  );
  return first && others.length === 0 && first.length <= 160 ? first : t.dock.causeOnCards;
}
