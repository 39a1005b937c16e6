## access

only-meeting-plenum-runs = Only a meeting that Plenum runs in a project can read that project.

## branch

branch-feedback = feedback
branch-question = question
newer-plenum-wrote-meeting = A newer Plenum wrote this meeting. Update Plenum to go on with it.
meeting-no-round-entry = This meeting has no round with an entry. Start a new one.
meeting-can-branched-after = This meeting can be branched after these rounds: { $rounds }.

## browse

not-folder = { $dir } is not a folder. Choose a project folder that exists.
meeting-running = This meeting is running. Stop it first.
cannot-move-trash = Cannot move { $dir } to the trash: { $cause }. It is still there.

## consent

consent-line = line { $line } ({ $kind })
your-text-seems-hold = Your text seems to hold a credential: { $places }. It would be sent to the models, and saved in the meeting's folder.

## export

meeting-no-conclusion-yet = This meeting has no conclusion yet. Conclude it first.

## launch

meeting-no-project-read = This meeting has no project to read. Choose one first.
launch-topic = topic
cannot-attach = Cannot attach { $name }: the question and its attachments come to about { $needed } tokens, and { $name2 } has room for { $room }. Attach less, or let the meeting read the project.
budget-cycle-limit-must = A budget and a cycle limit must be above 0.
meeting-takes-participants-one = A meeting takes { $min_participants } to { $max_participants } participants, and this one has { $count }. Change who is on in the team.

## plan

first-round-alone-comes-about = The first round alone comes to about ${ $usd }, and the budget is ${ $usd2 }.
first-round-alone-comes = The first round alone comes to about { $tokens } tokens, and the budget is { $tokens2 }.

## providers

price-number-0-above = A price is a number, 0 or above.
name-provider-letters-digits = Name the provider with letters, digits, `.`, `_` and `-` only.

## reading

text-not-meeting-folder = That text is not in the meeting's folder any more.

## teams

give-team-name-1 = Give the team a name of 1 to 60 characters.
names-facilitator = { $file } names the facilitator. Choose a model here, or take it out of that file.
everyone-decides-every-seat = `everyone` in { $file } decides every seat. Change it there, or take it out.
