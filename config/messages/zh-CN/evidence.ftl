## attach

attachments-too-many = 一场会议最多附加 { $limit } 个文件。可以改为允许它读取项目。
attached-text-too-large = 加上它，附件的文字就超过了 { $mib } MiB。请少附加一些
cannot-attach-file = 无法附加 { $file }：{ $cause }。
cannot-attach-diff = 无法附加 { $root } 的改动：{ $cause }。
attachment-refusal-full-stop = 。
attachment-is-folder = 它是文件夹。请附加其中的文件，或允许会议读取项目
attachment-not-a-file = 它不是文件。请把文字保存为文件
attachment-has-secret-name = 这类文件通常存放机密。请把可以发送的内容复制到另一个文件
attachment-not-text = 它既不是 UTF-8 文本也不是 PDF。如果是文本，请另存为 UTF-8
attach-empty = 内容为空

## diff

git-repository-unreadable = 它不是可读取的 git 仓库（{ $cause }）

## git

git-not-installed = 没有安装 git
git-ended = git 以 { $status } 退出
git-timed-out = git 在 { $seconds } 秒内没有响应。请在项目中运行 `git status`，查看卡在哪里

## guard

ignore-rules-git-failed = 只有 git 知道这个项目忽略了哪些文件，但 { $cause }；或不要附加改动、不要读取项目。
ignore-rules-need-git = 无法运行 git，而只有 git 知道这个项目忽略了哪些文件。请安装 git，或不要附加改动、不要读取项目。

## pdf

pdf-has-no-text = 它没有文字，可能是扫描件。请先做 OCR
pdf-timed-out = 读取它超过了一分钟。请只附加需要的页面
pdf-encrypted = 它有密码保护。请另存一份不带密码的副本
pdf-damaged = 它已损坏，或是 Plenum 无法读取的 PDF。请重新打印为 PDF，或另存为文本
