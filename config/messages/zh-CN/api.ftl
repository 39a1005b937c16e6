## access

only-meeting-plenum-runs = 只有 Plenum 在某个项目中主持的会议才能读取该项目。

## branch

branch-feedback = 反馈
branch-question = 问题
newer-plenum-wrote-meeting = 这场会议由更新版本的 Plenum 写入。请升级后再继续。
meeting-no-round-entry = 这场会议没有任何一轮有发言，请新建一场。
meeting-can-branched-after = 可以从这些轮次之后建立分支：{ $rounds }。

## browse

not-folder = { $dir } 不是文件夹，请选择一个存在的项目文件夹。
meeting-running = 这场会议正在进行，请先停止。
cannot-move-trash = 无法把 { $dir } 移到回收站：{ $cause }。它仍在原处。

## consent

consent-line = 第 { $line } 行（{ $kind }）
your-text-seems-hold = 你的内容里似乎有凭据：{ $places }。它会被发送给模型，并保存在会议文件夹中。

## export

meeting-no-conclusion-yet = 这场会议还没有结论，请先得出结论。

## launch

meeting-no-project-read = 这场会议没有可读取的项目，请先选择项目。
launch-topic = 议题
cannot-attach = 无法附加 { $name }：问题和附件约有 { $needed } 个 token，而 { $name2 } 只能容纳 { $room } 个。请少附加一些，或允许会议读取项目。
budget-cycle-limit-must = 预算和回合上限必须大于 0。
meeting-takes-participants-one = 一场会议需要 { $min_participants } 到 { $max_participants } 位参与者，现在有 { $count } 位。请调整团队中启用的成员。

## plan

first-round-alone-comes-about = 仅第一轮就约需 ${ $usd }，而预算是 ${ $usd2 }。
first-round-alone-comes = 仅第一轮就约需 { $tokens } 个 token，而预算是 { $tokens2 } 个。

## providers

price-number-0-above = 价格必须是不小于 0 的数字。
name-provider-letters-digits = 服务商名称只能包含字母、数字、`.`、`_` 和 `-`。

## reading

text-not-meeting-folder = 这段文字已不在会议文件夹中。

## teams

give-team-name-1 = 团队名称需要 1 到 60 个字符。
names-facilitator = { $file } 指定了主持人。请在这里选择一个模型，或从该文件中删去。
everyone-decides-every-seat = { $file } 中的 `everyone` 决定了所有席位。请在那里修改或删去。
