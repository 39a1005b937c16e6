## attachments

attachment-name-escapes = 它的名称指向文件夹之外
attachment-needs-gitignore = 请先把 { $rule } 这一行加入 { $ignore }，否则 git 会提交它。
attachment-gone = 附件 { $name } 已不存在，git 不会保存附件。请把它放回 { $file }，或在那里放一个空文件以便继续。{ $first }
cannot-read-attachment = 无法读取附件 { $name }：{ $cause }。请把副本放到 { $dir }。
attachments-too-large = 附件已超过 { $mebibytes } MiB，请缩短 { $file }。

## disk

link-not-followed = 它是链接，而 Plenum 不跟随链接

## entries

entry-listed-twice = { $index } 两次列出 { $path }（合并后会如此），但该文件只有一份内容。另一份若有不同，可在 git 历史中找到。
entry-file-missing = { $index } 列出的 { $entries }/{ $name } 不存在。
entries-unreadable = 无法读取 { $entries }：{ $cause }。

## extent

folder-changed-while-running = 会议进行期间，其他程序（如 git stash、clean 或 checkout）改动了它的文件：{ $changed }。

## store

no-meeting = { $dir } 处没有会议。

## lock

meeting-locked = 另一个 Plenum 窗口或终端正在主持这场会议。请在那里操作，或先停止它。

## read

meeting-file-partly-utf-8 = { $name } 不全是 UTF-8，部分内容显示为 �。请另存为 UTF-8。
meeting-file-unreadable = 无法读取 { $name }：{ $cause }。
damaged-more-lines = 及另外 { $more } 行
damaged-index-outcome = 发言已从各自的文件读取
damaged-list-outcome = 其余各行已读取
damaged-line = { $name } 的第 { $first } 行{ $others }已损坏。{ $outcome }。
damaged-manifest = { $manifest } 已损坏（{ $cause }），议题是从其他文件读取的。
merge-mended-later = Plenum 下次写入这场会议时会整理这些文件
merge-resolve-in-git = 请在 git 中解决冲突
merge-left-both-sides = 合并把双方的内容都留在了 { $files } 中，两份均已读取。{ $outcome }。
round-held-twice = { $phase } 进行了两次（合并两份续会时会如此）：{ $speakers } 在其中不止一次发言。所有发言均已保留。
draft-has-conflict = { $name } 中有两种措辞，夹在 git 的冲突标记之间。请编辑它，只保留你要的那一种。
meeting-from-newer-plenum = 这场会议由更新版本的 Plenum 写入，因此只能阅读。请升级后查看全部内容。
event-unreadable = { $events } 中有无法读取的事件，会议按缺少该事件显示。请撤销对该文件的修改。
meeting-too-large = { $dir } 超过了一场会议的上限：{ $entries } 条发言或 { $mebibytes } MiB 文字。请移走部分发言。

## rescue

meeting-rescued = { $error } 会议已安全保存在 { $copy }。
rescued-copy-diverged = Plenum 在别处保留副本之后，{ $dir } 又有了新进展。请检出会议当时所在的分支，或移走其中一份。

## writer

meeting-folder-gone = 会议文件夹已被删除或移动。
meeting-paused = 会议已暂停。{ $cause } 已收到的内容都已保留。请排除原因后继续。
draft-not-utf-8 = { $path } 不是 UTF-8 文本，请另存为 UTF-8。
