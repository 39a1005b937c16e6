## Names

name-of-follow-up = Follow-up
name-of-feedback = Feedback { $when } { $phase }
name-of-status = { $status }
# Only Chinese tells a cycle from a round in these sentences.
name-of-unit = { $unit ->
   *[any] round
  }
name-of-speaker = { $name }
name-of-facilitator = Facilitator
name-of-overview = Overview
name-of-conclusion = Conclusion
name-and-text = { $name }: { $text }
speaker-absent = ✕ { $speaker } did not respond. { $reason }
terminal-warning = warning: { $text }
terminal-note = note: { $text }

## Printing

result-unwritable = Cannot write the result: { $cause }.

## Starting and resuming

named-meeting-missing = There is no meeting { $meeting } in { $project }. `plenum list` shows those that are.
named-meeting-is-link = { $path } is a link, and Plenum follows none. Name the folder itself.
price-flag-malformed = Write --price PROVIDER/MODEL=IN,OUT, as in desk/big=1,4.
seat-flag-malformed = Write --seat NAME=PROVIDER/MODEL.
using-project-team = Using this project's team. --team general uses yours.
meeting-folder-is = Meeting: { $path }
stdin-topic-not-utf8 = The topic on standard input is not UTF-8 text. Save it as UTF-8.
stdin-topic-unreadable = Cannot read the topic from standard input: { $cause }.
asked-in-branch = Another tool ran this meeting, so it goes on in a branch: { $path }

## Questions at a terminal. What is typed stays the same in every language.

prompt-go-on =
    { $message }
    Go on?
prompt-declined =
    { $message }
    Nothing was sent. To agree, pass { $flags }.
prompt-checkpoint = Enter goes on; anything else that you type is feedback.
prompt-cycle-limit = No convergence at the cycle limit. Enter allows more; anything else that you type is feedback.
prompt-nobody-answered = Nobody answered. Fix the cause, then press Enter to retry the round.
prompt-draft = Type a change to ask for a revision. Enter leaves it as a draft.
prompt-commands = Or: @name QUESTION  { $commands }

## Time, tokens and money

figure-minutes = min
figure-seconds = s
figure-tokens = { $tokens } tokens
figure-at-least = at least { $amount }
figure-unreported = an estimated { $tokens } tokens that went unreported
figure-unreported-with-cost = an estimated { $tokens } tokens and { $cost } that went unreported
unpriced-facilitator = the facilitator
unpriced-seats = { $seats } ({ $model })
unpriced-models = The budget in dollars cannot see { $seats }, for want of a price. Give one with --price { $model }=IN,OUT.
estimate-partial-cost = { $cost } for the models with a known price
estimate-unknown-cost = price unknown
estimate-line = Estimate for { $rounds } { $unit }s: { $requests } requests, about { $thousands }k tokens, { $cost }.
estimate-with-reading = { $estimate } Reading the project adds to that.

## Progress

live-awaits-turn = ○ { $name }: waits for its turn
live-tokens = { $time } · about { $tokens } tokens
live-queued = ○ { $name }: queued
live-retrying = ↻ { $name }: retry { $retry } of 2 in { $seconds } s
live-waiting = ● { $name }: waiting · { $time }
live-lookup = ● { $name }: { $lookup } · { $time }
live-reading = reading
live-thinking = ● { $name }: thinking · { $progress } · { $latest }
live-writing = ● { $name }: writing · { $progress } · { $latest }
progress-attempt-failed = ↻ { $name }: attempt { $attempt } failed. { $reason }
mark-cut-short = cut short
mark-without-tools = takes no tools
mark-lookups = lookups: { $seen }
progress-verdict = { $converged ->
    [true] Verdict: converged
   *[false] Verdict: not converged
  }
progress-verdict-unreadable = Verdict: unreadable, so not converged

## Stances, the ledger and the sign-off

stance-name = { $stance }
stance-changed = changed → { $stance }
flag-no-quote = no quote found
flag-no-evidence = no evidence
findings-heading = Ledger
finding-state = { $state }
finding-edge = { $relation } { $to }
signature-endorsed-earlier = endorsed that wording
signature-objected-earlier = objected to that wording
signature-endorses = endorses
signature-objects = objects
signature-unreadable = gave no vote that could be read
signature-absent = did not respond
signature-pending = has not answered yet
signature-line = { $speaker } { $vote }. { $reason }
signature-strongest = {" "}Strongest: { $speaker }, { $phase }.
signatures-heading = { $outdated ->
    [true] ⚠ Sign-off of an earlier wording, which { $endorsements } of { $asked } endorsed
   *[false] Sign-off: { $endorsements } of { $asked } endorse
  }

## Showing a meeting

show-branched = Branched from { $from } after { $unit } { $round }.
show-attached = Attached: { $names }
show-note = Note: { $note }
show-lookups = Looked up: { $lookups }
show-spent = Spent
show-draft =
    Draft, not confirmed:

    { $draft }
next-conclude = To draft a conclusion: plenum resume { $path } --conclude
next-confirm = Nothing is final yet. Edit conclusion.draft.md if you wish, then: plenum confirm { $path }
next-checkpoint = Checkpoint after { $unit } { $round }. To go on: plenum resume { $path } [--feedback TEXT]
next-cycle-limit = No convergence at the cycle limit. For more cycles: plenum resume { $path } (or add --conclude)
next-budget = The budget of { $limit } has too little left. To go on: plenum resume { $path } { $flag } (or --conclude)
next-nobody-answered = Nobody answered. Fix the cause, then retry the round: plenum resume { $path }
next-resume = To go on: plenum resume { $path }

## Listing and searching

list-indexing = Indexing { $done } of { $total } meetings
list-project-missing = the project { $path } is missing.
list-empty = No meetings to list. Start one with: plenum brainstorm "YOUR QUESTION"
list-unknown-kind = There is no format called { $kind }. Use one of { $known }.
list-absentees = ({ $names } did not respond)
list-failing = ⚠ { $names } failed two rounds in a row
search-has-more = These are the best { $limit }. --limit shows more.
search-nothing = Nothing found.
search-nothing-here = Nothing found in this project. --all searches every known one.
hit-in-entry = { $speaker }, { $phase }
hit-in-overview = overview { $round }
hit-elsewhere = { $source }

## Doctor and keys

doctor-files =
    Configuration: { $configuration }
    Log: { $log }
doctor-seats = { $of_project ->
    [true] Seats (this project's team)
   *[false] Seats
  }
doctor-offer = To seat everyone on { $model }: plenum doctor --seat-everyone { $model }
doctor-seat = { $name }, { $model }: { $state }
doctor-model-via-pi = { $model } via pi
doctor-answered = answered in { $time }
doctor-ready = ready
doctor-needs = A brainstorm needs a context of about { $tokens } tokens, and { $turns } turns at once.
doctor-providers = Providers
doctor-unready = { $kind ->
    [preset] No key
    [local] Not running
   *[custom] Not ready
  }: { $providers }
doctor-pi-fails = { $path } fails: { $problem }
doctor-no-pi = not installed. It is needed only for its logins and its models.json
doctor-through-pi = through pi
doctor-key-in-variable = key from { $variable }
doctor-key-in-config = key in the configuration
doctor-key-in-keyring = key in the system's keyring
doctor-key-in-file = key in { $path }, which only you can read (no keyring was found)
prompt-key = Key for { $provider }:{" "}
typed-key-unreadable = Cannot read the key: { $cause }.
typed-key-in-file = No keyring was found, so the key is in { $path }, which only you can read.
typed-key-in-keyring = The key is in the system's keyring.

## Help. help.rs derives these codes from the names of the commands and their arguments.

help-plenum = Several language models brainstorm or debate a question, and you confirm the conclusion
help-plenum-footer =
    Examples:
      plenum doctor                                  See what is ready, and how to connect a model
      plenum brainstorm "Kafka or Postgres?"         Hold a meeting, with a checkpoint after each round
      plenum debate "Is this safe?" --diff --yes     Debate the uncommitted change, up to the draft
      plenum search queue --all                      Find a past meeting
      plenum confirm MEETING                         Make its draft the conclusion

    Exit status: 0 did its job, 1 failed, 2 wrong call or configuration, 3 paused on a limit or a lost
    network, or because nobody answered.
help-progress-brief = Only absences and warnings
help-progress-normal = A line for each turn, live at a terminal
help-progress-full = With model, tokens and cost
help-any-project = The project whose .pi-meetings folder holds the meetings
help-any-json = Print the result as JSON
help-any-progress = How much progress to show
help-any-meeting = A meeting's folder, or its name within the project
help-any-allow-provider = Let a team that came with the project use a provider that your own team does not
help-any-allow-secret = Send what you typed even if it seems to hold a credential
help-any-topic = The question, or - to read it from standard input
help-any-yes = Pass checkpoints without asking. Limits still stop, and nothing is confirmed
help-any-max-cycles = Pause a debate and ask after this many cycles
help-any-budget = Pause and ask once this much is spent
help-any-budget-tokens = Pause and ask once this many tokens are spent
help-any-over-budget = Start even if the first round does not fit the budget
help-any-price = Save a model's price, in US dollars for a million tokens in and out
help-any-language = The meeting's language [default: the topic's]
help-any-team = One of your teams, such as general, design-review or bug-hunt [default: the project's, or general]
help-any-model = Seat everyone on this model, for this meeting only
help-any-attach = Show the participants a text file, code or a PDF
help-any-diff = Show them the project's git status and uncommitted diff
help-any-read-project = Let them read the project, except for secrets and what git ignores
help-any-all = Cover every known project
help-brainstorm = Three rounds, everyone at once, with a checkpoint between them
help-debate = Participants speak in turn until they converge
help-debate-blind = Have the first cycle written at once, unseen
help-lab = A brainstorm that keeps a ledger of claims, questions, risks and evidence
help-run = Hold a meeting in any format, such as premortem or one of your own
help-run-format = A format's name: that of its file, without .yaml
help-run-with = Turn on one of the format's switches
help-resume = Go on with a meeting that is waiting, paused or interrupted
help-resume-feedback = Say this to the participants first. On a draft, it asks for a revision
help-resume-conclude = Go straight to the draft
help-resume-add-round = Hold one more round or cycle
help-resume-retry = Ask a participant who failed in the current round again
help-resume-seat = Change a model for this meeting. NAME is a participant, or facilitator
help-resume-sit-out = Leave a participant out from now on
help-resume-read-project = Let the participants read the project from now on
help-resume-budget = Raise the meeting's budget to this
help-resume-budget-tokens = Raise its budget in tokens to this
help-confirm = Confirm a meeting's draft, which writes conclusion.md
help-ask = Ask one participant a follow-up, during a meeting or after it
help-ask-question = Opens with the participant's name, as in "@GLM why not Redis?"
help-sign-off = Have each participant endorse the draft or object to it
help-reopen = Make a confirmed conclusion a draft again, and keep it as an earlier version
help-branch = Go on from a round in a new meeting, without paying for the earlier rounds again
help-branch-round = The last round or cycle to take over [default: the latest]
help-branch-feedback = Say this to the participants first
help-branch-team = Go on with one of your teams [default: the meeting's]
help-branch-model = Seat everyone on this model
help-branch-read-project = Let the participants read the project
help-list = List meetings: running, then waiting for you, then the newest
help-list-kind = brainstorm, debate or lab
help-list-status = running, checkpoint, paused, interrupted, draft, concluded or unconcluded
help-list-participant = Only meetings with this participant
help-list-had-failures = Only meetings in which someone did not respond
help-show = Show a meeting
help-show-full = Print each entry whole, not its summary
help-search = Search topics, entries, transcripts and conclusions
help-search-query = Words that must all be there. Double quotes make a phrase
help-search-limit = The most hits to print
help-export = Write a meeting as one file
help-export-format = md, html, json, or task for a brief to a coding agent [default: by the output's ending, or md]
help-export-output = Write to this file, not to standard output
help-doctor = Show which seats and providers are ready, and what is missing
help-doctor-team = The team to check [default: the project's, or general]
help-doctor-test = Make one small, real request of each ready model
help-doctor-seat-everyone = First seat the whole team on this model, and save that
help-key = Store a provider's key, which is typed unseen or read from standard input
help-key-remove = Remove the stored key instead
help-completions = Print a script that completes plenum's commands in a shell
help-key-provider = {""}
help-completions-shell = {""}
help-completions-footer =
    Add one line to your shell's start-up file:
      bash        source <(plenum completions bash)
      zsh         source <(plenum completions zsh)
      fish        plenum completions fish | source
      PowerShell  plenum completions powershell | Out-String | Invoke-Expression

# A translation lists what clap prints by itself here. English has nothing to replace.
clap-phrases = {""}

## What a seat cannot do

caution-facilitator = The facilitator
caution-runs-as = { $seat } will run as { $runs }, since { $asked } is not on offer.
caution-small-context = { $seat } has a context of { $context_window } tokens, and may see the oldest entries only as summaries.
caution-queued = { $provider } answers { $max_parallel } at a time, so some of its { $seats } participants will queue.
