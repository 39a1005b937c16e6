import type { Card } from "../backend";
import { t } from "../i18n";

/** Its rounds are behind it, whether or not its conclusion is settled. */
export function isOver({ status }: Card): boolean {
  return status === "draft" || status === "concluded" || status === "unconcluded";
}

export function currentRound(card: Card): string {
  const round = Math.max(card.round, 1);
  return card.plannedRounds ? t.roundOf(round, card.plannedRounds) : t.round(card.unit, round);
}

/** Where a meeting stands, in a few words. */
export function standing(card: Card): string {
  if (card.status === "running")
    return card.stage === "drafting" ? t.list.drafting : currentRound(card);
  if (card.status === "checkpoint") return t.list.checkpoint(card.round);
  if (card.status === "interrupted") return t.list.interrupted(card.unit, Math.max(card.round, 1));
  if (card.stage === "cycle-limit") return t.list.cycleLimit;
  if (card.stage === "budget") return t.list.budget;
  if (card.stage === "nobody-answered") return t.list.nobodyAnswered;
  return t.status[card.status];
}
