## index

cannot-use-index = Cannot use the index { $path }: { $cause }. Deleting it loses nothing.

## query

query-too-long = A search is at most { $most } characters. Shorten it.

## warnings

masked-attachment = the attachment { $name }
masked-more = and { $more } more
masked-line = line { $line } ({ $kind })
warning-masked = Masked in { $place }: { $list }. The models get the rest.
warning-paused = The meeting is paused. { $cause }
warning-budget-lowered = This folder named a higher budget than yours, and keeps to your ${ $usd } and { $tokens } tokens.
warning-model-swapped = { $speaker } ran as { $model }, not as { $asked }.
warning-no-overview = The facilitator wrote no overview of { $phase }. { $reason }
warning-no-draft = The facilitator wrote no draft. { $reason }
warning-overview-unchecked = The facilitator's reply on { $phase } could not be read, and is shown unchecked.
warning-no-quote = No quote found: { $point }
warning-draft-unchecked = The facilitator's draft could not be read as points, and is shown unchecked.
warning-draft-set-aside = The draft was edited while a new one was being written. The edit stays, and the new one is in conclusion.draft.vN.md.
warning-no-access = This meeting began with access to its project, and has none here. Resume it with --read-project to allow that.
