// A meeting's facts, put into the user's language.
import type {
  Absence,
  Byline,
  Citation,
  EntryCard,
  Failure,
  Figure,
  Limit,
  MeetingView,
  Phase,
  Spend,
  TotalsView,
} from "../backend";
import { format, t } from "../i18n";
import { dotted, modelLabel } from "../lib/names";
import { markedSentence } from "../text/quote";

export function speakerName({ speaker }: Pick<Byline, "speaker">): string {
  return speaker ?? t.you;
}

export function phaseName(phase: Phase): string {
  switch (phase.kind) {
    case "round":
      return t.round(phase.unit, phase.number);
    case "feedback":
      return t.feedbackOn(t.round(phase.unit, phase.number), phase.during);
    case "follow-up":
      return t.followUp.name;
    case "other":
      return phase.name;
  }
}

/** Such as "GLM · Round 2". */
export function entryName(entry: Pick<EntryCard, "byline"> | undefined): string {
  return entry
    ? dotted(speakerName(entry.byline), phaseName(entry.byline.phase))
    : t.citation.noEntry;
}

export function citationHint({ flaw, words, sentence }: Citation): string {
  const shown = sentence.length > 0 ? markedSentence(sentence) : `“${words}”`;
  return flaw ? `${t.citation.flaw[flaw]} ${shown}` : shown;
}

export function failureReason(failure: Failure): string {
  return t.turn.reason(failure.kind, failure.reason);
}

export function absenceReason(absence: Absence): string {
  if (absence.source !== "recorded") return t.turn.inferred[absence.source];
  return absence.kind ? t.turn.reason(absence.kind, absence.reason) : absence.reason;
}

/** Null is unknown. */
export function figureText(limit: Limit, figure: Figure | null): string | null {
  if (!figure) return null;
  const amount = format[limit](figure.amount ?? 0);
  if (figure.kind === "exact") return amount;
  return figure.kind === "estimated" ? t.cost.estimated(amount) : t.cost.atLeast(amount);
}

/** For a card, which leaves out what is unknown. */
export function spendLine(spend: Spend, tokens: Figure | null): string {
  const { durationMs, usage, attempt } = spend;
  return dotted(
    format.duration(durationMs),
    figureText("tokens", tokens),
    !!usage.usd && format.usd(usage.usd),
    retryNote(attempt),
  );
}

/** Such as "read 3 files · 2 searches". */
export function lookupsLine({ filesRead, searches, refusals }: EntryCard): string {
  return dotted(
    filesRead > 0 && t.lookups.files(filesRead),
    searches > 0 && t.lookups.searches(searches),
    refusals > 0 && t.lookups.refusals(refusals),
  );
}

export function retryNote(attempt: number): string | false {
  return attempt > 1 && t.turn.succeededOn(attempt - 1);
}

/** For the reader, which names the model and says what is unknown. */
export function spendInFull(spend: Spend, tokens: Figure | null): string {
  const { model, asked, durationMs, usage } = spend;
  return dotted(
    modelLabel(model),
    asked && t.seats.asked(modelLabel(asked)),
    format.duration(durationMs),
    figureText("tokens", tokens) ?? t.cost.tokensUnknown,
    usage.usd === null ? t.cost.unknown : format.usd(usage.usd),
  );
}

export function limitLine({ limitReached, budget, totals }: MeetingView): string {
  const limit = limitReached ?? "usd";
  const spent = figureText(limit, totals[limit]) ?? format[limit](0);
  return t.budget.reached(format[limit](budget?.[limit] ?? 0), spent);
}

export function totalsLine(totals: TotalsView, budgetUsd?: number | null): string {
  const cost = figureText("usd", totals.usd);
  return dotted(
    totals.durationMs > 0 && format.duration(totals.durationMs),
    figureText("tokens", totals.tokens),
    cost && budgetUsd ? t.spentOf(cost, format.usd(budgetUsd)) : cost,
  );
}
