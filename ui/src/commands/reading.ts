// The commands that change what is shown of a meeting.
import type { MeetingView } from "../backend";
import { t } from "../i18n";
import { liveDetail, type LiveDetail } from "../meeting/live-detail";
import { TABS, type OpenMeeting } from "../meeting/open-meeting.svelte";
import { hasText } from "../meeting/turns";
import { phaseName } from "../meeting/wording";
import { command, type Command } from "./command";

/** A tab keeps its key in every meeting, whichever other tabs that has. */
export function tabCommands(meeting: OpenMeeting | null): Command[] {
  return TABS.map((tab, index) =>
    command(t.meeting.tabs[tab], !!meeting?.tabs.includes(tab), () => meeting?.showTab(tab), {
      keys: String(index + 1),
    }),
  );
}

export function readingCommands(meeting: OpenMeeting, view: MeetingView): Command[] {
  const { about } = t.commands;
  const rounds = view.rounds.map((round) => {
    const turns = meeting.turns.filter(
      (turn) => turn.round === round && turn.part === "seated" && hasText(turn),
    );
    return command(about(t.board.sideBySide, phaseName(round.phase)), turns.length > 1, () =>
      meeting.read(...turns.map(({ target }) => target)),
    );
  });
  const details = (Object.entries(t.seats.detail) as [LiveDetail, string][]).map(([detail, name]) =>
    command(
      about(t.seats.liveDetail, name),
      view.card.status === "running" && liveDetail.value !== detail,
      () => (liveDetail.value = detail),
    ),
  );
  return [
    command(about(t.turn.read, t.topic), true, () => meeting.read({ kind: "topic" })),
    ...view.attachments.map(({ name, file }) =>
      command(about(t.turn.read, name), true, () => meeting.read({ kind: "attachment", file })),
    ),
    ...rounds,
    ...details,
  ];
}
