## draft

draft-decision = 决定
draft-why = 理由
how-debate-went = 辩论经过
who-conceded-what = 各方让步
still-disputed = 仍有分歧
next-steps = 下一步
draft-not-quoted = 上文未引用的参与者及其最后一次发言的摘要：
facilitator-wrote-no-conclusion = 主持人未能起草结论。以下是各参与者自己最后一次发言的摘要。
did-not-respond = - { $name } 在{ $rounds }未响应。
took-no-part = - { $name } 未参加{ $rounds }。
meeting-ended-before-spoke = - 会议结束时，{ $name } 尚未在{ $rounds }发言。
list-separator = 、
everyone-took-part-throughout = 全员全程参与：{ $names }。

## templates

template-agent-block-unclosed = 每个 <!-- agent:NAME --> 都需要对应的 <!-- /agent:NAME -->，且不能嵌套
template-mistake = 第 { $line } 行：{ $kind }。这里可用的变量有 { $known }

## effects

typed-draft = 草稿
typed-request = 修订要求
skipped-user = 已由用户跳过。
stopped-user = 已由用户停止。
refused-reseat = 调整席位
typed-title = 标题
refused-feedback = 接收反馈
foreign-no-follow-up = 这场会议不是 Plenum 主持的。请先建立分支，再追问。
foreign-no-sign-off = 这场会议不是 Plenum 主持的，没有可询问的参与者。请先建立分支。
refused-sign-off = 会签
foreign-no-reopen = 这份结论不是 Plenum 写的，因此保持原样。如需继续，请建立分支。
meeting-no-confirmed-conclusion = 这场会议没有可重新打开的已确认结论。
refused-continue = 继续
refused-add-round = 增加一轮
refused-conclude = 得出结论
refused-change-draft = 修改草稿
refused-confirm = 确认结论
no-turn-to-retry = { $speaker } 本轮没有失败的发言。
no-turn-to-skip = { $speaker } 本轮已没有待完成的发言。
no-such-participant = 这场会议没有名为 { $speaker } 的参与者。
last-participant = { $speaker } 是最后一位参与者，请改为结束会议。
meeting-no-budget = 这场会议不是 Plenum 主持的，因此没有预算。
budget-below-spent-dollars = 预算必须高于已花费的 ${ $usd }。
budget-below-spent-tokens = 预算必须高于已用的 { $tokens } 个 token。
draft-changed-elsewhere = 草稿已在别处被修改，请先重新阅读。
conclusion-already-confirmed = 结论已经确认，请先重新打开
newer-plenum-wrote = 它由更新版本的 Plenum 写入，请升级后再继续
nobody-contributed-yet = 还没有人发言
another-tool-ran = 它由其他工具主持，Plenum 只能为它起草结论
stopped-on-draft = 它已停在草稿阶段，请确认草稿或要求修订
reached-budget = 它已达到预算，请提高预算或直接得出结论
conclusion-not-drafted-yet = 结论还在起草，请等待完成
not-reached-draft = 它还没有草稿，请先继续会议或提前结束
meeting-cannot = 这场会议无法{ $what }：{ $why }。

## typed

write-question-after = 请在 @{ $name } 后面写下问题。
follow-up-needs-name = 追问需要以 { $names } 之一开头。给所有人的反馈不能以 @ 开头。
typed-too-long = { $what }超过了 { $mebibytes } MiB，请缩短。
typed-empty = { $what }为空，请先填写。

## budget

meeting-reached-budget-dollars = 这场会议已达到金额预算，请先提高预算。
meeting-reached-budget-tokens = 这场会议已达到 token 预算，请先提高预算。

## model_ref

not-model = `{ $value }` 不是模型名称。请写成 服务商/模型，例如 deepseek/deepseek-v4-pro:high

## words

cut-short = {"\u000A\u000A"}*内容被截断：模型达到了长度上限。*
record-did-not-fit = {"\u000A\u000A"}*记录超出了该模型的上下文，最早的 { $saw_summaries } 条发言它只看到了摘要。*
looked-up = 查阅：
model-takes-no-tools = {"\u000A\u000A"}*该模型不支持工具，未能读取项目。*
words-yes = 是
words-no = 否
phase-name = { $unit ->
    [cycle] 第 { $round } 回合
   *[round] 第 { $round } 轮
  }
flaw-slight = 字数太少，不足为据
flaw-cut = 截断了词语或数字
flaw-spliced = 由零碎片段拼接而成
flaw-negated = 略去了否定词
flaw-borrowed = 不是发言者自己的话
flaw-mislabelled = 标注的发言者或轮次不符
failed-twice = { $name } 连续两轮失败，建议检查该模型是否可用。最近的错误：{ $reason }
failed-twice-and-is-back = { $name } 曾连续两轮失败，之后已恢复。
absence-marked = 会议记录中已标注。
absence-gap = 没有发言，会议已继续。

## formats

format-no-such-switch = 它没有名为 { $switch } 的开关
format-too-long = 一种形式最多有 { $count } 个步骤
format-ends-with-draft = 一种形式至少要有一轮，并以主持人的 `output: [draft]` 结束
format-for-participants = 只有 `everyone` 或 `in-turn` 的步骤才有这个字段
format-repeat-needs-verdict = `repeat` 只能写在输出含有 verdict 的主持人步骤上
format-repeat-is-last = 只有最后一轮可以重复，它之后只能是草稿
format-prompt-taken = 前面的一轮已经用了这条提示词，请为每一轮使用各自的提示词
format-draft-is-checkpoint = 会议总会停在草稿上，请删去这一步和上一步的 `then`
format-nothing-to-report = 主持人在每轮之后只有一个步骤，第一轮之前没有
format-no-such-output = 这个步骤没有名为 { $name } 的输出，可用的有 { $known }
format-no-such-prompt = 没有名为 { $prompt } 的提示词。请把它写在该形式旁边的同名 .md 文件里，或使用 { $known } 之一
format-stored-invalid = 无法读取这场会议的形式。
format-name-invalid = { $path }：文件名只能包含字母、数字、- 和 _。
format-unknown = 没有名为 { $name } 的形式。请使用 { $known } 之一，或在 { $folder } 中添加文件。
format-unusable = 无法使用形式 { $name }：{ $cause }。
phase-feedback-during = { $phase }期间的反馈
phase-feedback-after = { $phase }之后的反馈
phase-follow-up = 追问
speaker-user = 用户
