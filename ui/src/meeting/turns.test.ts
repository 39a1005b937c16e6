import { expect, test } from "vitest";
import type { LiveView, RoundView } from "../backend";
import { isTurn, turnsOf } from "./turns";

const target = { kind: "turn", round: 1, speaker: "GPT" } as const;
const live = [{ job: target, activity: "writing" }] as LiveView[];
const entry = { path: "entries/0001-gpt-round_1.md" };
const absence = { speaker: "GPT", round: 1 };

function turn(state: object, live: LiveView[]) {
  const round = { number: 1, turns: [{ speaker: "GPT", part: "seated", state }] } as RoundView;
  return turnsOf(round, live)[0];
}

test("a committed entry wins over a live view, and a reader on the turn finds it", () => {
  const committed = turn({ kind: "written", entry }, live);
  expect(committed).toMatchObject({ entry, live: null });
  expect(committed && isTurn(committed, target)).toBe(true);
});

test("an absence gives way as soon as the turn is asked for again", () => {
  expect(turn({ kind: "absent", absence }, [])).toMatchObject({ absence });
  expect(turn({ kind: "absent", absence }, live)).toMatchObject({ absence: null, live: live[0] });
});
