## attach

meeting-takes-up-attachments = A meeting takes up to { $attachments } attachments. Let it read the project instead.
attachments-come-over-mib = with it, the attachments come to over { $limit } MiB of text. Attach less
attach-cannot-attach = Cannot attach { $file }: { $cause }.
cannot-attach-diff = Cannot attach the diff of { $root }: { $cause }.
attach-separator = .
folder-attach = it is a folder. Attach its files, or let the meeting read the project
not-file-save = it is not a file. Save its text to one
files-name-hold-secrets = files of that name hold secrets. Copy what may be sent into another file
neither-utf-8-text = it is neither UTF-8 text nor a PDF. If it is text, save it again as UTF-8
attach-empty = it is empty

## diff

not-git-repository-can = it is not a git repository that can be read ({ $cause })

## git

git-not-installed = git is not installed
git-ended = git ended with { $status }
git-gave-no-answer = git gave no answer in { $as_secs } s. Run `git status` in the project to see what holds it up

## guard

only-git-can-say = Only git can say all that this project ignores, and { $cause }, or leave out the diff and reading the project.
git-cannot-run-only = git cannot be run, and only git can say all that this project ignores. Install git, or leave out the diff and reading the project.

## pdf

no-text-scan = it has no text, as with a scan. Run it through OCR first
reading-takes-over-minute = reading it takes over a minute. Attach the pages that matter
protected-password = it is protected by a password. Save a copy without one
damaged-kind-pdf-plenum = it is damaged, or a kind of PDF that Plenum cannot read. Print it to a new PDF, or save it as text
