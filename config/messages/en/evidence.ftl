## attach

attachments-too-many = A meeting takes up to { $limit } attachments. Let it read the project instead.
attached-text-too-large = with it, the attachments come to over { $mib } MiB of text. Attach less
cannot-attach-file = Cannot attach { $file }: { $cause }.
cannot-attach-diff = Cannot attach the diff of { $root }: { $cause }.
attachment-refusal-full-stop = .
attachment-is-folder = it is a folder. Attach its files, or let the meeting read the project
attachment-not-a-file = it is not a file. Save its text to one
attachment-has-secret-name = files of that name hold secrets. Copy what may be sent into another file
attachment-not-text = it is neither UTF-8 text nor a PDF. If it is text, save it again as UTF-8
attach-empty = it is empty

## diff

git-repository-unreadable = it is not a git repository that can be read ({ $cause })

## git

git-not-installed = git is not installed
git-ended = git ended with { $status }
git-timed-out = git gave no answer in { $seconds } s. Run `git status` in the project to see what holds it up

## guard

ignore-rules-git-failed = Only git can say all that this project ignores, and { $cause }, or leave out the diff and reading the project.
ignore-rules-need-git = git cannot be run, and only git can say all that this project ignores. Install git, or leave out the diff and reading the project.

## pdf

pdf-has-no-text = it has no text, as with a scan. Run it through OCR first
pdf-timed-out = reading it takes over a minute. Attach the pages that matter
pdf-encrypted = it is protected by a password. Save a copy without one
pdf-damaged = it is damaged, or a kind of PDF that Plenum cannot read. Print it to a new PDF, or save it as text
