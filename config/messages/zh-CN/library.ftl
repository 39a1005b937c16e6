## index

cannot-use-index = 无法使用索引 { $path }：{ $cause }。删除它不会丢失任何内容。

## query

query-too-long = 搜索内容最多 { $most } 个字符，请缩短。

## warnings

masked-attachment = 附件 { $name }
masked-more = 另有 { $more } 处
masked-line = 第 { $line } 行（{ $kind }）
warning-masked = { $place } 中已遮盖：{ $list }。模型只会收到其余内容。
warning-paused = 会议已暂停。{ $cause }
warning-budget-lowered = 这场会议自带的预算高于你的设置，因此以你的 ${ $usd } 和 { $tokens } token 为准。
warning-model-swapped = { $speaker } 实际以 { $model } 运行，而不是 { $asked }。
warning-no-overview = 主持人未能写出{ $phase }的综述。{ $reason }
warning-no-draft = 主持人未能写出草稿。{ $reason }
warning-overview-unchecked = 主持人对{ $phase }的回复无法解析，所示为未经核对的原文。
warning-no-quote = 未找到引文：{ $point }
warning-draft-unchecked = 主持人的草稿无法解析为要点，所示为未经核对的原文。
warning-draft-set-aside = 起草期间草稿被修改过，因此保留了修改，新草稿在 conclusion.draft.vN.md 中。
warning-no-access = 这场会议开始时可以读取项目，但在这里没有此权限。恢复时加上 --read-project 即可允许。
