## export

export-conclusion = 结论
draft-conclusion-not-confirmed = 结论草稿（尚未确认）
export-language-tag = zh-CN
export-did-not-respond = 本轮未响应
export-overview = 本轮概览
export-original-transcript = 原始会议记录

## news

meeting-started = 会议已开始。
news-handed-over = { $round }：请 { $speakers } 发言。
news-answered = ✓ { $speaker } 已发言，用时 { $time }（{ $round }）：{ $summary }
news-absent = ✕ { $speaker } 未响应，用时 { $time }（{ $round }）：{ $kind }
news-failing = ⚠ { $speaker } 连续两轮失败，建议检查该模型是否可用。
news-checkpoint = { $round }已结束。请提出反馈，或继续。
conclusion-drafted = 结论草稿已就绪，请阅读后确认。
paused-cycle-limit = 已暂停：辩论达到轮数上限，仍未收敛。
paused-budget-dollars = 已暂停：金额预算已用完。
paused-budget-tokens = 已暂停：token 预算已用完。
paused-nobody = 已暂停：无人响应。
paused-network = 已暂停：网络已断开。
paused-fault = 因故障暂停。请打开会议查看原因。
news-paused = 已暂停。

## tables

no-quote-found = 未找到引文
tables-for = 赞成
tables-against = 反对
tables-silent = 未表态
tables-absent = 缺席
tables-changed = 改为
where-they-stand = 各方立场
no-evidence = {" "}⚠ 缺少证据
votes-earlier-wording-endorsed = ⚠ 以下会签针对的是较早的版本，当时 { $all } 位参与者中 { $endorsements } 位认可。{"\u000A"}
tables-endorse = { $all } 位参与者中 { $endorsements } 位认可。{"\u000A"}
endorsed-wording = 认可较早的版本
objected-wording = 反对较早的版本
tables-endorses = 认可
tables-objects = 反对
vote-unreadable = 的回复无法解析
tables-did-not-respond = 未响应
not-answered-yet = 尚未回复
tables-separator = 。
tables-strongest = {" "}最有力的发言：{ $speaker }，{ $phase }。

## task

carry-out-decision-below = 请在本仓库中落实下面的决定，从“下一步”开始。该结论由多个语言模型讨论得出，采信之前请先对照代码核实，尤其是标有 ⚠ 的要点。凡仍有分歧之处，动手之前请先询问。
draft-not-confirmed = 这是尚未确认的草稿。
whole-record = 完整记录见 `{ $folder }`。
task-question = 问题

## transcript

transcript-facilitator = 主持人
transcript-in-place-of = 代替
transcript-sat-out = *用户让 { $name } 从本轮起退出。*
user-asked-revision = 用户要求修改：
facilitator-wrote-no-draft = 主持人未能起草结论。
confirmed-conclusion-md = 已确认，见 `conclusion.md`。
not-confirmed-yet = 尚未确认，草稿见 `conclusion.draft.md`。
branched-from-after = 从 { $from } 的{ $round }之后分支而来。
transcript-attached = 附件：
transcript-ledger = 台账
sign-off = 会签
facilitator-wrote-no-overview = 主持人未能写出概览。
verdict-unreadable = **未收敛**：没有可读的判定。
transcript-converged = 已收敛
not-converged = 未收敛
verdict-line = **{ $outcome }**。具体共识：{ $agreement }；新观点：{ $new }；让步：{ $concession }。
ledger-columns = 编号 | 内容 | 状态 | 关系 | 出处
ledger-state = { $state ->
     [open] 未决
     [standing] 成立
     [proposed] 待议
     [consensus] 共识
     [disputed] 有争议
     [blocked] 受阻
     [resolved] 已解决
    *[superseded] 已被取代
  }
