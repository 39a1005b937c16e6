// Where each command stands in the palette and in the native menus.
import type { MenuName } from "../backend";
import { isMac } from "../lib/keys";
import type { OpenMeeting } from "../meeting/open-meeting.svelte";
import { enabled, type Command } from "./command";
import { conclusionCommands, versionCommands } from "./conclusion";
import { general } from "./general";
import { exportCommands, meetingCommands } from "./meeting";
import { readingCommands, tabCommands } from "./reading";
import { seatCommands } from "./seats";

/** Everything that can be done now. What cannot be undone is never first, where a bare Enter would run it. */
export function paletteCommands(meeting: OpenMeeting | null): Command[] {
  const anywhere = Object.values(general).filter((command) => command !== general.palette);
  const view = meeting?.view;
  if (!meeting || !view) return anywhere;
  const seats = view.facilitator ? [...view.seats, null] : view.seats;
  const { review, confirm, ...conclusion } = conclusionCommands(meeting, view);
  const { trash, ...steering } = meetingCommands(meeting);
  return enabled([
    review,
    ...Object.values(steering),
    confirm,
    ...Object.values(conclusion),
    ...tabCommands(meeting),
    ...anywhere,
    ...seats.flatMap((seat) => Object.values(seatCommands(meeting, view, seat))),
    ...readingCommands(meeting, view),
    ...versionCommands(meeting, view),
    ...exportCommands(meeting),
    trash,
  ]);
}

export function shortcutCommands(meeting: OpenMeeting | null): Command[] {
  return enabled([...Object.values(general), ...tabCommands(meeting)]);
}

/** Each menu's commands, in the groups that separators divide. */
export function menus(meeting: OpenMeeting | null): [MenuName, Command[][]][] {
  const open = meetingCommands(meeting);
  const own = [[general.settings], [general.quit]];
  const settling = meeting?.view ? conclusionCommands(meeting, meeting.view) : null;
  const draft = settling
    ? enabled([settling.review, settling.edit, settling.signOff, settling.confirm, settling.reopen])
    : [];
  const all: [MenuName, Command[][]][] = [
    ["app", isMac ? own : []],
    [
      "file",
      [[general.newMeeting, general.addProject], exportCommands(meeting), ...(isMac ? [] : own)],
    ],
    ["edit", [[general.find, general.search]]],
    [
      "view",
      [
        [general.palette],
        tabCommands(meeting),
        [general.projects, general.teams, general.providers, general.prompts],
        [general.zoomIn, general.zoomOut, general.actualSize],
      ],
    ],
    [
      "meeting",
      [
        [open.goOn, open.pause, open.stop, open.addRound, open.conclude],
        draft,
        [open.branch, open.editBudget, open.rename, open.reveal, open.trash],
      ],
    ],
    ["help", [[general.connect, general.sample], [general.log]]],
  ];
  return all.map(([name, groups]) => [name, groups.filter((group) => group.length > 0)]);
}
