// A meeting's facts, put into the user's language.
import type {
  Absence,
  Citation,
  Failure,
  Lookup,
  MeetingView,
  RoundView,
  Spend,
  Totals,
  Unit,
} from "../backend";
import { format, t } from "../i18n";
import { dotted, modelLabel } from "../lib/names";
import { markedSentence } from "../text/quote";

export function speakerName(speaker: string): string {
  return speaker.toLowerCase() === "user" ? t.you : speaker;
}

export function roundName(unit: Unit, round: RoundView): string {
  return round.number === null ? round.label : t.round(unit, round.number);
}

/** A phase as the folder spells it. One that names no plain round stays as written. */
export function phaseName(phase: string): string {
  if (phase === "Follow-up") return t.followUp.name;
  const [, unit, number] = /^(Round|Cycle) (\d+)$/.exec(phase) ?? [];
  return number ? t.round(unit === "Cycle" ? "cycle" : "round", Number(number)) : phase;
}

/** Such as "GLM · Round 2". */
export function citationName({ speaker, phase }: Pick<Citation, "speaker" | "phase">): string {
  return speaker === null
    ? t.citation.noEntry
    : dotted(speakerName(speaker), phase && phaseName(phase));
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

function usedTokens({ usage: { input, output }, estimated }: Spend): string | null {
  const tokens = format.tokens((input ?? 0) + (output ?? 0) + (estimated?.tokens ?? 0));
  if (estimated) return t.cost.estimated(tokens);
  return input === null && output === null ? null : tokens;
}

/** For a card, which leaves out what is unknown. */
export function spendLine(spend: Spend): string {
  const { durationMs, usage, attempt } = spend;
  return dotted(
    format.duration(durationMs),
    usedTokens(spend),
    !!usage.usd && format.usd(usage.usd),
    retryNote(attempt),
  );
}

/** Such as "read 3 files · 2 searches". What was refused counts as neither. */
export function lookupsLine(lookups: Lookup[]): string {
  const given = lookups.filter(({ refused }) => !refused);
  const files = new Set(given.filter(({ tool }) => tool === "read").map(({ target }) => target));
  const searches = given.filter(({ tool }) => tool !== "read").length;
  const refused = lookups.length - given.length;
  return dotted(
    files.size > 0 && t.lookups.files(files.size),
    searches > 0 && t.lookups.searches(searches),
    refused > 0 && t.lookups.refusals(refused),
  );
}

export function retryNote(attempt: number): string | false {
  return attempt > 1 && t.turn.succeededOn(attempt - 1);
}

/** For the reader, which names the model and says what is unknown. */
export function spendInFull(spend: Spend): string {
  const { model, asked, durationMs, usage } = spend;
  return dotted(
    modelLabel(model),
    asked && t.seats.asked(modelLabel(asked)),
    format.duration(durationMs),
    usedTokens(spend) ?? t.cost.tokensUnknown,
    usage.usd === null ? t.cost.unknown : format.usd(usage.usd),
  );
}

/** Null is unknown, and a figure that is a floor or holds an estimate says so. */
export function totalFigures(totals: Totals): Record<"tokens" | "cost", string | null> {
  const figure = (limit: "tokens" | "usd", isPartial: boolean): string | null => {
    const [reported, estimated] = [totals[limit], totals.estimated?.[limit]];
    if (estimated) return t.cost.estimated(format[limit]((reported ?? 0) + estimated));
    if (reported === null) return null;
    return isPartial ? t.cost.atLeast(format[limit](reported)) : format[limit](reported);
  };
  return { tokens: figure("tokens", totals.tokensPartial), cost: figure("usd", totals.usdPartial) };
}

export function limitLine({ limitReached, budget, totals }: MeetingView): string {
  const { tokens, cost } = totalFigures(totals);
  return limitReached === "tokens"
    ? t.budget.reached(format.tokens(budget?.tokens ?? 0), tokens ?? format.tokens(0))
    : t.budget.reached(format.usd(budget?.usd ?? 0), cost ?? format.usd(0));
}

export function totalsLine(totals: Totals, budgetUsd?: number | null): string {
  const { tokens, cost } = totalFigures(totals);
  return dotted(
    totals.durationMs > 0 && format.duration(totals.durationMs),
    tokens,
    cost && budgetUsd ? t.spentOf(cost, format.usd(budgetUsd)) : cost,
  );
}
