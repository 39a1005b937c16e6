## attachments

name-leads-out-folder = its name leads out of the folder
first-add-line-git = {" "}First add the line { $rule } to { $ignore }, or git will commit it.
attachment-gone = The attachment { $name } is gone; git does not keep attachments. Put it back as { $file }, or put an empty file there to go on without it.{ $first }
cannot-read-attachment = Cannot read the attachment { $name }: { $cause }. Put a copy in { $dir }.
attachments-grown-past-mib = The attachments have grown past { $mebibytes } MiB. Shorten { $file }.

## disk

link-plenum-follows-none = it is a link, and Plenum follows none

## entries

lists-twice-after-merge = { $index } lists { $path } twice, as after a merge, but the file holds one text. If the other differed, it is in git's history.
lists-missing = { $index } lists { $entries }/{ $name }, which is missing.
entries-cannot-read = Cannot read { $entries }: { $cause }.

## extent

something-else-such-git = Something else, such as git stash, clean or checkout, changed the meeting's files while it ran: { $changed }.

## store

no-meeting = There is no meeting at { $dir }.

## lock

another-plenum-window-terminal = Another Plenum window or terminal is running this meeting. Use that one, or stop it first.

## read

not-all-utf-8 = { $name } is not all UTF-8, so some of it shows as �. Save it again as UTF-8.
read-cannot-read = Cannot read { $name }: { $cause }.
read-more = , and on { $more } more
entries-read-from-their = Entries were read from their own files
other-lines-read = The other lines were read
damaged-line = { $name } is damaged on line { $first }{ $others }. { $outcome }.
damaged-topic-read-from = { $manifest } is damaged ({ $cause }), so the topic was read from other files.
plenum-sorts-files-out = Plenum sorts the files out when it next writes to the meeting
resolve-conflict-git = Resolve the conflict in git
merge-left-both-sides = A merge left both its sides in { $files }. Both were read. { $outcome }.
held-twice-when-two = { $phase } was held twice, as when two continuations are merged: { $speakers } spoke in it more than once. Every entry is kept.
holds-two-wordings-between = { $name } holds two wordings between git's conflict markers. Edit it to keep the one you mean.
newer-plenum-wrote-meeting-read = A newer Plenum wrote this meeting, so it is read-only. Update Plenum to see all of it.
event-cannot-read-meeting = { $events } has an event that cannot be read, so the meeting is shown without it. Undo any edit to that file.
holds-more-than-meeting = { $dir } holds more than a meeting may: { $entries } entries, or { $mebibytes } MiB of text. Move some of its entries away.

## rescue

meeting-safe = { $error } The meeting is safe in { $copy }.
gone-since-plenum-keep = { $dir } has gone on since Plenum had to keep a copy elsewhere. Check out the branch that it ran on, or move one of the two away.

## writer

meeting-folder-deleted-moved = The meeting's folder was deleted or moved.
meeting-paused = The meeting is paused. { $cause } What it has received is kept. Fix the cause, then resume it.
not-utf-8-text-save = { $path } is not UTF-8 text. Save it again as UTF-8.
