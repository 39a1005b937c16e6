## export

export-conclusion = Conclusion
draft-conclusion-not-confirmed = Draft conclusion, not confirmed
export-language-tag = en
export-did-not-respond = Did not respond
export-overview = Overview
export-original-transcript = The transcript, as it was written

## news

meeting-started = The meeting has started.
news-handed-over = { $round }: over to { $speakers }.
news-answered = ✓ { $speaker } answered in { $time } ({ $round }): { $summary }
news-absent = ✕ { $speaker } did not respond after { $time } ({ $round }): { $kind }
news-failing = ⚠ { $speaker } failed two rounds in a row.
news-checkpoint = { $round } is done. Give feedback, or continue.
conclusion-drafted = The conclusion is drafted. Read it, then confirm it.
paused-cycle-limit = Paused: the debate has not converged within its limit.
paused-budget-dollars = Paused: the budget in dollars is used up.
paused-budget-tokens = Paused: the budget in tokens is used up.
paused-nobody = Paused: nobody answered.
paused-network = Paused: the network was lost.
paused-fault = Paused by a fault. Open the meeting for the cause.
news-paused = Paused.

## tables

no-quote-found = No quote found
tables-for = For
tables-against = Against
tables-silent = Silent
tables-absent = Absent
tables-changed = Changed →{" "}
where-they-stand = Where they stand
no-evidence = {" "}⚠ no evidence
votes-earlier-wording-endorsed = ⚠ These votes are on an earlier wording, which { $endorsements } of { $all } endorsed.{"\u000A"}
tables-endorse = { $endorsements } of { $all } endorse.{"\u000A"}
endorsed-wording = endorsed that wording
objected-wording = objected to that wording
tables-endorses = endorses
tables-objects = objects
vote-unreadable = gave no vote that could be read
tables-did-not-respond = did not respond
not-answered-yet = has not answered yet
tables-separator = .{" "}
tables-strongest = {" "}Strongest: { $speaker }, { $phase }.

## task

carry-out-decision-below = Carry out the decision below in this repository, starting with its next steps. Several language models reached it, so check what it says about the code before you rely on it, above all where a point is marked ⚠. Ask before acting on anything that is still disputed.
draft-not-confirmed = {" "}This is a draft, and not confirmed.
whole-record = The whole record is in `{ $folder }`.
task-question = The question

## transcript

transcript-facilitator = Facilitator
transcript-in-place-of = in place of
transcript-sat-out = *The user sat { $name } out from here on.*
user-asked-revision = The user asked for a revision:
facilitator-wrote-no-draft = The facilitator wrote no draft.{" "}
confirmed-conclusion-md = Confirmed, in `conclusion.md`.
not-confirmed-yet = Not confirmed yet. The draft is in `conclusion.draft.md`.
branched-from-after = Branched from { $from } after { $round }.
transcript-attached = Attached:{" "}
transcript-ledger = Ledger
sign-off = Sign-off
facilitator-wrote-no-overview = The facilitator wrote no overview.{" "}
verdict-unreadable = **Not converged**: no verdict could be read.
transcript-converged = Converged
not-converged = Not converged
verdict-line = **{ $outcome }**. Specific agreement: { $agreement }. New points: { $new }. Concession: { $concession }.
ledger-columns = Id | Finding | State | Edges | Source
ledger-state = { $state }
