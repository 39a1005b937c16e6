## attachments

attachment-name-escapes = its name leads out of the folder
attachment-needs-gitignore = {" "}First add the line { $rule } to { $ignore }, or git will commit it.
attachment-gone = The attachment { $name } is gone; git does not keep attachments. Put it back as { $file }, or put an empty file there to go on without it.{ $first }
cannot-read-attachment = Cannot read the attachment { $name }: { $cause }. Put a copy in { $dir }.
attachments-too-large = The attachments have grown past { $mebibytes } MiB. Shorten { $file }.

## disk

link-not-followed = it is a link, and Plenum follows none

## entries

entry-listed-twice = { $index } lists { $path } twice, as after a merge, but the file holds one text. If the other differed, it is in git's history.
entry-file-missing = { $index } lists { $entries }/{ $name }, which is missing.
entries-unreadable = Cannot read { $entries }: { $cause }.

## extent

folder-changed-while-running = Something else, such as git stash, clean or checkout, changed the meeting's files while it ran: { $changed }.

## store

no-meeting = There is no meeting at { $dir }.

## lock

meeting-locked = Another Plenum window or terminal is running this meeting. Use that one, or stop it first.

## read

meeting-file-partly-utf-8 = { $name } is not all UTF-8, so some of it shows as �. Save it again as UTF-8.
meeting-file-unreadable = Cannot read { $name }: { $cause }.
damaged-more-lines = , and on { $more } more
damaged-index-outcome = Entries were read from their own files
damaged-list-outcome = The other lines were read
damaged-line = { $name } is damaged on line { $first }{ $others }. { $outcome }.
damaged-manifest = { $manifest } is damaged ({ $cause }), so the topic was read from other files.
merge-mended-later = Plenum sorts the files out when it next writes to the meeting
merge-resolve-in-git = Resolve the conflict in git
merge-left-both-sides = A merge left both its sides in { $files }. Both were read. { $outcome }.
round-held-twice = { $phase } was held twice, as when two continuations are merged: { $speakers } spoke in it more than once. Every entry is kept.
draft-has-conflict = { $name } holds two wordings between git's conflict markers. Edit it to keep the one you mean.
meeting-from-newer-plenum = A newer Plenum wrote this meeting, so it is read-only. Update Plenum to see all of it.
event-unreadable = { $events } has an event that cannot be read, so the meeting is shown without it. Undo any edit to that file.
meeting-too-large = { $dir } holds more than a meeting may: { $entries } entries, or { $mebibytes } MiB of text. Move some of its entries away.

## rescue

meeting-rescued = { $error } The meeting is safe in { $copy }.
rescued-copy-diverged = { $dir } has gone on since Plenum had to keep a copy elsewhere. Check out the branch that it ran on, or move one of the two away.

## writer

meeting-folder-gone = The meeting's folder was deleted or moved.
meeting-paused = The meeting is paused. { $cause } What it has received is kept. Fix the cause, then resume it.
draft-not-utf-8 = { $path } is not UTF-8 text. Save it again as UTF-8.
