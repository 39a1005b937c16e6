## branch

branch-feedback = feedback
branch-question = question
branch-needs-newer-plenum = A newer Plenum wrote this meeting. Update Plenum to go on with it.
branch-needs-an-entry = This meeting has no round with an entry. Start a new one.
branch-possible-rounds = This meeting can be branched after these rounds: { $rounds }.

## browse

project-not-a-folder = { $dir } is not a folder. Choose a project folder that exists.
meeting-running = This meeting is running. Stop it first.
cannot-move-trash = Cannot move { $dir } to the trash: { $cause }. It is still there.

## consent

access-needs-own-meeting = Only a meeting that Plenum runs in a project can read that project.
consent-line = line { $line } ({ $kind })
consent-credential = Your text seems to hold a credential: { $places }. It would be sent to the models, and saved in the meeting's folder.

## export

export-needs-conclusion = This meeting has no conclusion yet. Conclude it first.

## launch

no-project-to-read = This meeting has no project to read. Choose one first.
launch-topic = topic
attachments-too-big = Cannot attach { $name }: the question and its attachments come to about { $needed } tokens, and { $seat } has room for { $room }. Attach less, or let the meeting read the project.
limits-not-positive = A budget and a cycle limit must be above 0.
participant-count = A meeting takes { $least } to { $most } participants, and this one has { $count }. Change who is on in the team.

## plan

first-round-over-usd = The first round alone comes to about ${ $usd }, and the budget is ${ $budget }.
first-round-over-tokens = The first round alone comes to about { $tokens } tokens, and the budget is { $budget }.

## providers

invalid-price = A price is a number, 0 or above.
invalid-provider-name = Name the provider with letters, digits, `.`, `_` and `-` only.

## reading

text-is-gone = That text is not in the meeting's folder any more.

## teams

invalid-team-name = Give the team a name of 1 to 60 characters.
facilitator-set-elsewhere = { $file } names the facilitator. Choose a model here, or take it out of that file.
everyone-decides-every-seat = `everyone` in { $file } decides every seat. Change it there, or take it out.
