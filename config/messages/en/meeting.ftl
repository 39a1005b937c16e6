## draft

draft-decision = Decision
draft-why = Why
how-debate-went = How the debate went
who-conceded-what = Who conceded what
still-disputed = Still disputed
next-steps = Next steps
draft-not-quoted = Not quoted above, with their own last summaries:
facilitator-wrote-no-conclusion = The facilitator wrote no conclusion. These are the participants' own last summaries.
did-not-respond = - { $name } did not respond in { $rounds }.
took-no-part = - { $name } took no part in { $rounds }.
meeting-ended-before-spoke = - The meeting ended before { $name } spoke in { $rounds }.
list-separator = ,{" "}
everyone-took-part-throughout = Everyone took part throughout: { $names }.

## templates

template-agent-block-unclosed = each <!-- agent:NAME --> needs its own <!-- /agent:NAME -->, with no other block inside
template-mistake = line { $line }: { $kind }. The variables here are { $known }

## effects

typed-draft = draft
typed-request = request
skipped-user = Skipped by the user.
stopped-user = Stopped by the user.
refused-reseat = have its seats changed
typed-title = title
refused-feedback = take feedback
foreign-no-follow-up = Plenum did not run this meeting. Branch it to ask a follow-up.
foreign-no-sign-off = Plenum did not run this meeting, so it has nobody to ask. Branch it first.
refused-sign-off = be signed off
foreign-no-reopen = Plenum did not write this conclusion, and leaves it as it is. Branch the meeting to go on.
meeting-no-confirmed-conclusion = This meeting has no confirmed conclusion to reopen.
refused-continue = go on
refused-add-round = take another round
refused-conclude = be concluded
refused-change-draft = have its draft changed
refused-confirm = be confirmed
no-turn-to-retry = { $speaker } has no failed turn in the current round.
no-turn-to-skip = { $speaker } has no turn left in the current round.
no-such-participant = Nobody called { $speaker } takes part in this meeting.
last-participant = { $speaker } is the last participant. Conclude the meeting instead.
meeting-no-budget = This meeting has no budget: Plenum did not run it.
budget-below-spent-dollars = The budget must be more than the ${ $usd } already spent.
budget-below-spent-tokens = The budget must be more than the { $tokens } tokens already spent.
draft-changed-elsewhere = The draft was changed elsewhere in the meantime. Read it again first.
conclusion-already-confirmed = its conclusion is already confirmed. Reopen it first
newer-plenum-wrote = a newer Plenum wrote it. Update Plenum to go on with it
nobody-contributed-yet = nobody has contributed yet
another-tool-ran = another tool ran it. Plenum can only draft its conclusion (resume it with --conclude)
stopped-on-draft = it has stopped on its draft. Confirm the draft, or ask for a revision
reached-budget = it has reached its budget. Raise the budget, or conclude it
conclusion-not-drafted-yet = its conclusion is not drafted yet. Let the draft finish first
not-reached-draft = it has not reached its draft. Resume it, or conclude it early, first
meeting-cannot = This meeting cannot { $what }: { $why }.

## typed

write-question-after = Write the question after @{ $name }.
follow-up-needs-name = A follow-up opens with one of { $names }. Feedback for everyone must not open with @.
typed-too-long = The { $what } is over { $mebibytes } MiB. Shorten it.
typed-empty = The { $what } is empty. Write it first.

## budget

meeting-reached-budget-dollars = This meeting has reached its budget in dollars. Raise the budget first.
meeting-reached-budget-tokens = This meeting has reached its budget in tokens. Raise the budget first.

## model_ref

not-model = `{ $value }` is not a model. Write provider/model, as in deepseek/deepseek-v4-pro:high

## words

cut-short = {"\u000A\u000A"}*Cut short: the model reached its length limit.*
record-did-not-fit = {"\u000A\u000A"}*The record did not fit this model, which saw the oldest { $saw_summaries } of its entries as summaries.*
looked-up = Looked up:
model-takes-no-tools = {"\u000A\u000A"}*This model takes no tools, so it could not read the project.*
words-yes = yes
words-no = no
phase-name = { $unit ->
    [cycle] Cycle { $round }
   *[round] Round { $round }
  }
flaw-slight = too few words to count
flaw-cut = cut inside a word or a number
flaw-spliced = pieced together from scraps
flaw-negated = leaves out a negation
flaw-borrowed = not the speaker's own words
flaw-mislabelled = labelled with another speaker or round
failed-twice = { $name } failed two rounds in a row. Last error: { $reason }
failed-twice-and-is-back = { $name } failed two rounds in a row, and has answered since.
absence-marked = Marked in the transcript.
absence-gap = No entry, and the meeting moved on.

## formats

format-no-such-switch = it has no switch called { $switch }
format-too-long = a format has at most { $count } steps
format-ends-with-draft = a format has at least one round, and ends with the facilitator's `output: [draft]`
format-for-participants = only a step of `everyone` or `in-turn` has this field
format-repeat-needs-verdict = `repeat` belongs on a facilitator's step whose output has a verdict
format-repeat-is-last = only the last round can repeat, so only the draft can follow it
format-prompt-taken = an earlier round has this prompt. Give each round its own
format-draft-is-checkpoint = a meeting always stops on its draft. Remove the `then` of this step and of the one before
format-nothing-to-report = the facilitator has one step after each round, and none before the first
format-no-such-output = this step has no output called { $name }. It can have { $known }
format-no-such-prompt = there is no prompt called { $prompt }. Write it in a file of that name, ending in .md, beside the format, or use one of { $known }
format-stored-invalid = This meeting's format cannot be read.
format-name-invalid = { $path }: name the file with letters, digits, - and _ alone.
format-unknown = There is no format called { $name }. Use one of { $known }, or add a file to { $folder }.
format-unusable = The format { $name } cannot be used: { $cause }.
phase-feedback-during = Feedback during { $phase }
phase-feedback-after = Feedback after { $phase }
phase-follow-up = Follow-up
speaker-user = User
