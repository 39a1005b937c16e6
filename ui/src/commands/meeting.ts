// The commands for a meeting as a whole. Rust says what it allows, in `view.can`.
import { backend, type ExportFormat, type Limit, type MeetingView } from "../backend";
import { t } from "../i18n";
import { fileName } from "../lib/names";
import { guidance } from "../meeting/dock/guidance";
import type { OpenMeeting } from "../meeting/open-meeting.svelte";
import { library } from "../state/library.svelte";
import { toast } from "../state/toast.svelte";
import { command, type Command } from "./command";

type Name =
  | "goOn"
  | "feedback"
  | "pause"
  | "stop"
  | "addRound"
  | "conclude"
  | "raiseBudget"
  | "editBudget"
  | "finishSideJobs"
  | "branch"
  | "allowReading"
  | "revokeReading"
  | "rename"
  | "reveal"
  | "trash";

/** With no meeting open they are all disabled, which is how the menu then shows them. */
export function meetingCommands(meeting: OpenMeeting | null): Record<Name, Command> {
  const view = meeting?.view;
  const when = (
    label: string,
    isAllowed: unknown,
    run: (meeting: OpenMeeting, view: MeetingView) => unknown,
    details?: Pick<Command, "hint" | "danger">,
  ): Command =>
    command(label, !!view && !!isAllowed, () => meeting && view && run(meeting, view), details);
  const { can, card } = view ?? {};
  const isRunning = card?.status === "running";
  const isOurs = !view?.elsewhere;
  const goOn = view && guidance(view).goOn;
  const hasProject = card && library.nameOf(card) !== null;
  const concluding = isRunning
    ? t.meeting.concludeNow
    : card?.fromPi
      ? t.dock.draftOne
      : t.dock.conclude;

  return {
    goOn: when(goOn ?? t.dock.continue, goOn && can?.goOn, (open) =>
      open.steer({ type: "continue" }),
    ),
    feedback: when(t.commands.feedback, can?.feedback && !can.settleDraft, (open) =>
      open.compose(),
    ),
    pause: when(
      view?.pausing ? t.meeting.pausing : t.meeting.pause,
      isRunning && isOurs && !view?.pausing,
      (open) => open.act({ type: "pause" }),
      { hint: t.meeting.pauseHint },
    ),
    stop: when(t.meeting.stop, isRunning && isOurs, (open) => open.act({ type: "stop" }), {
      hint: t.meeting.stopHint,
    }),
    addRound: when(
      card && (card.plannedRounds === null || can?.settleDraft)
        ? t.dock.oneMore(card.unit)
        : t.dock.addRound,
      can?.addRound,
      addRound,
    ),
    conclude: when(concluding, can?.conclude, (open) => open.steer({ type: "conclude" })),
    raiseBudget: when(
      t.dock.raise,
      card?.stage === "budget" && can?.feedback && !isRunning,
      raiseBudget,
    ),
    editBudget: when(
      t.budget.edit,
      view?.budget && isOurs && !view.isSample,
      (open) => (open.dialog = { kind: "budget" }),
    ),
    finishSideJobs: when(
      t.followUp.finish,
      can?.finishSideJobs && !isRunning && meeting?.live.length === 0 && !meeting.isActing,
      (open) => open.act({ type: "finish-side-jobs" }),
    ),
    branch: when(
      t.branch.menu,
      can?.branch.length,
      (open, { can }) => (open.branching = can.branch.at(-1) ?? null),
    ),
    allowReading: when(
      t.access.allowInMenu,
      view?.projectAccess !== "granted" && can?.reseat && hasProject,
      (open) => open.letRead(true),
    ),
    revokeReading: when(t.access.revokeInMenu, view?.projectAccess === "granted", (open) =>
      open.letRead(false),
    ),
    rename: when(t.meeting.rename, isOurs, (open) => (open.dialog = { kind: "rename" })),
    reveal: when(t.reveal, true, ({ path }) => backend.reveal(path).catch(toast.fail)),
    trash: when(
      `${t.meeting.trash}…`,
      isOurs && !isRunning,
      (open) => (open.dialog = { kind: "trash" }),
      { danger: true },
    ),
  };
}

async function addRound(meeting: OpenMeeting, { can }: MeetingView): Promise<void> {
  if (!can.settleDraft) return meeting.steer({ type: "add-round" });
  meeting.awaitsRound = true;
  if (await meeting.edit.save(() => ({ type: "add-round" }))) meeting.showTab("board");
}

async function raiseBudget(meeting: OpenMeeting, view: MeetingView): Promise<void> {
  const raised = suggestedBudget(view);
  if (meeting.newBudget && view.limitReached) raised[view.limitReached] = meeting.newBudget;
  meeting.newBudget = null;
  const { usd, tokens } = raised;
  await meeting.steer(
    { type: "raise-budget", usd, tokens: Math.ceil(tokens) },
    { type: "continue" },
  );
}

/** A limit that was reached, doubled. */
export function suggestedBudget(view: MeetingView): Record<Limit, number> {
  const suggested = (limit: Limit): number => {
    const spent = view.totals[limit]?.amount ?? 0;
    const set = view.budget?.[limit] ?? 0;
    return view.limitReached === limit || spent >= set ? Math.ceil(2 * Math.max(set, spent)) : set;
  };
  return { usd: suggested("usd"), tokens: suggested("tokens") };
}

export function exportCommands(meeting: OpenMeeting | null): Command[] {
  return (["html", "md", "json"] as const).map((format) =>
    command(
      t.meeting.exportAs[format],
      !!meeting?.view,
      () => meeting && exportAs(meeting.path, format).catch(toast.fail),
    ),
  );
}

async function exportAs(path: string, format: ExportFormat): Promise<void> {
  const file = await backend.exportMeeting(path, format, `${fileName(path)}.${format}`);
  if (file) toast.say(t.meeting.exported(file));
}
