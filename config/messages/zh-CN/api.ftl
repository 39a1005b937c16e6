## branch

branch-feedback = 反馈
branch-question = 问题
branch-needs-newer-plenum = 这场会议由更新版本的 Plenum 写入。请升级后再继续。
branch-needs-an-entry = 这场会议没有任何一轮有发言，请新建一场。
branch-possible-rounds = 可以从这些轮次之后建立分支：{ $rounds }。

## browse

project-not-a-folder = { $dir } 不是文件夹，请选择一个存在的项目文件夹。
meeting-running = 这场会议正在进行，请先停止。
cannot-move-trash = 无法把 { $dir } 移到回收站：{ $cause }。它仍在原处。

## consent

access-needs-own-meeting = 只有 Plenum 在某个项目中主持的会议才能读取该项目。
consent-line = 第 { $line } 行（{ $kind }）
consent-credential = 你的内容里似乎有凭据：{ $places }。它会被发送给模型，并保存在会议文件夹中。

## export

export-needs-conclusion = 这场会议还没有结论，请先得出结论。

## launch

no-project-to-read = 这场会议没有可读取的项目，请先选择项目。
launch-topic = 议题
attachments-too-big = 无法附加 { $name }：问题和附件约有 { $needed } 个 token，而 { $seat } 只能容纳 { $room } 个。请少附加一些，或允许会议读取项目。
limits-not-positive = 预算和回合上限必须大于 0。
participant-count = 一场会议需要 { $least } 到 { $most } 位参与者，现在有 { $count } 位。请调整团队中启用的成员。

## plan

first-round-over-usd = 仅第一轮就约需 ${ $usd }，而预算是 ${ $budget }。
first-round-over-tokens = 仅第一轮就约需 { $tokens } 个 token，而预算是 { $budget } 个。

## providers

invalid-price = 价格必须是不小于 0 的数字。
invalid-provider-name = 服务商名称只能包含字母、数字、`.`、`_` 和 `-`。

## reading

text-is-gone = 这段文字已不在会议文件夹中。

## teams

invalid-team-name = 团队名称需要 1 到 60 个字符。
facilitator-set-elsewhere = { $file } 指定了主持人。请在这里选择一个模型，或从该文件中删去。
everyone-decides-every-seat = { $file } 中的 `everyone` 决定了所有席位。请在那里修改或删去。
