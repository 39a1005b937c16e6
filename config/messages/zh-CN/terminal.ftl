## Names

name-of-follow-up = 追问
name-of-feedback = { $when ->
    [during] { $phase }中的反馈
   *[after] { $phase }后的反馈
  }
name-of-status = { $status ->
    [running] 进行中
    [checkpoint] 等待反馈
    [paused] 已暂停
    [interrupted] 已中断
    [draft] 结论待确认
    [concluded] 已有结论
   *[unconcluded] 暂无结论
  }
name-of-unit = { $unit ->
    [cycle] 回合
   *[round] 轮
  }
name-of-speaker = { $name ->
    [User] 你
   *[other] { $name }
  }
name-of-facilitator = 主持人
name-of-overview = 综述
name-of-conclusion = 结论
name-and-text = { $name }：{ $text }
speaker-absent = ✕ { $speaker } 未响应。{ $reason }
terminal-warning = 警告：{ $text }
terminal-note = 提示：{ $text }

## Printing

result-unwritable = 无法输出结果：{ $cause }。

## Starting and resuming

named-meeting-missing = { $project } 中没有会议 { $meeting }。用 `plenum list` 可以查看现有的会议。
named-meeting-is-link = { $path } 是一个链接，而 Plenum 不会跟随链接。请直接指定文件夹本身。
price-flag-malformed = 请写成 --price 服务商/模型=输入价,输出价，例如 desk/big=1,4。
seat-flag-malformed = 请写成 --seat 名字=服务商/模型。
using-project-team = 正在使用本项目的团队。要用你自己的团队，请加 --team general。
meeting-folder-is = 会议：{ $path }
stdin-topic-not-utf8 = 标准输入中的议题不是 UTF-8 文本，请改存为 UTF-8。
stdin-topic-unreadable = 无法从标准输入读取议题：{ $cause }。
asked-in-branch = 这场会议由其他工具主持，因此在分支中继续：{ $path }

## Questions at a terminal. What is typed stays the same in every language.

prompt-go-on =
    { $message }
    要继续吗？
prompt-declined =
    { $message }
    没有发送任何内容。如果同意，请加上 { $flags }。
prompt-checkpoint = 按回车继续；输入其他内容则作为反馈。
prompt-cycle-limit = 已达回合上限，仍未达成共识。按回车继续辩论；输入其他内容则作为反馈。
prompt-nobody-answered = 无人响应。请排除原因，然后按回车重试。
prompt-draft = 输入修改意见即可要求修订；直接按回车则保留为草稿。
prompt-commands = 也可以输入：@名字 问题  { $commands }

## Time, tokens and money

figure-minutes = 分
figure-seconds = 秒
figure-tokens = { $tokens } token
figure-at-least = 至少 { $amount }
figure-unreported = 另有未报告的约 { $tokens } token（估算）
figure-unreported-with-cost = 另有未报告的约 { $tokens } token、{ $cost }（估算）
unpriced-facilitator = 主持人
unpriced-seats = { $seats }（{ $model }）
unpriced-models = { $seats }没有价格，金额预算对其不起作用。可以用 --price { $model }=输入价,输出价 填写。
estimate-partial-cost = 已知价格的模型共 { $cost }
estimate-unknown-cost = 费用未知
estimate-line = 按 { $rounds } { $unit }估算：{ $requests } 次请求，约 { $thousands }k token，{ $cost }。
estimate-with-reading = { $estimate }读取项目的用量另计。

## Progress

live-awaits-turn = ○ { $name }：等待发言
live-tokens = { $time } · 约 { $tokens } token
live-queued = ○ { $name }：排队中
live-retrying = ↻ { $name }：{ $seconds } 秒后第 { $retry }/2 次重试
live-waiting = ● { $name }：等待回复 · { $time }
live-lookup = ● { $name }：{ $lookup } · { $time }
live-reading = 查阅中
live-thinking = ● { $name }：思考中 · { $progress } · { $latest }
live-writing = ● { $name }：发言中 · { $progress } · { $latest }
progress-attempt-failed = ↻ { $name }：第 { $attempt } 次尝试失败。{ $reason }
mark-cut-short = 被截断
mark-without-tools = 未使用工具
mark-lookups = 查阅 { $seen } 次
progress-verdict = { $converged ->
    [true] 评判：已达成共识
   *[false] 评判：未达成共识
  }
progress-verdict-unreadable = 评判：无法解读，按未达成共识处理

## Stances, the ledger and the sign-off

stance-name = { $stance ->
    [for] 支持
    [against] 反对
    [silent] 未表态
   *[absent] 缺席
  }
stance-changed = 转为{ $stance }
flag-no-quote = 未找到引文
flag-no-evidence = 缺少证据
findings-heading = 台账
finding-state = { $state ->
    [open] 未解决
    [standing] 成立
    [proposed] 已提议
    [consensus] 共识
    [disputed] 有争议
    [blocked] 受阻
    [resolved] 已解决
   *[superseded] 已取代
  }
finding-edge = { $relation ->
    [supports] 支持
    [opposes] 反对
    [blocks] 阻碍
    [resolves] 解决
    [supersedes] 取代
   *[duplicates] 重复
  } { $to }
signature-endorsed-earlier = 此前认可
signature-objected-earlier = 此前反对
signature-endorses = 认可
signature-objects = 反对
signature-unreadable = 的回复无法解析
signature-absent = 未响应
signature-pending = 尚未答复
signature-line = { $speaker } { $vote }。{ $reason }
signature-strongest = {" "}最有力的发言：{ $speaker }，{ $phase }。
signatures-heading = { $outdated ->
    [true] ⚠ 会签针对的是较早的版本，当时 { $asked } 位中 { $endorsements } 位认可
   *[false] 会签：{ $asked } 位中 { $endorsements } 位认可
  }

## Showing a meeting

show-branched = 分支自 { $from } 的第 { $round } { $unit }。
show-attached = 附件：{ $names }
show-note = 记录中写道：{ $note }
show-lookups = 查阅：{ $lookups }
show-spent = 用量
show-draft =
    草稿（尚未确认）：

    { $draft }
next-conclude = 要起草结论：plenum resume { $path } --conclude
next-confirm = 目前还不是定论。可以先修改 conclusion.draft.md，再确认：plenum confirm { $path }
next-checkpoint = 第 { $round } { $unit }已结束。要继续：plenum resume { $path } [--feedback 反馈]
next-cycle-limit = 已达回合上限，仍未达成共识。要继续辩论：plenum resume { $path } （加上 --conclude 则直接总结）
next-budget = { $limit } 的预算所剩不足。要继续：plenum resume { $path } { $flag }（或用 --conclude 直接总结）
next-nobody-answered = 无人响应。请排除原因后重试：plenum resume { $path }
next-resume = 要继续：plenum resume { $path }

## Listing and searching

list-indexing = 正在建立索引 { $done }/{ $total }
list-project-missing = 找不到项目 { $path }。
list-empty = 没有可列出的会议。新建一场：plenum brainstorm "你的问题"
list-unknown-kind = 没有名为 { $kind } 的会议形式。请使用 { $known } 之一。
list-absentees = （{ $names } 曾未响应）
list-failing = ⚠ { $names } 连续两轮失败
search-has-more = 以上是最相关的 { $limit } 条，用 --limit 可以显示更多。
search-nothing = 没有找到。
search-nothing-here = 本项目中没有找到。加上 --all 可搜索所有已知项目。
hit-in-entry = { $speaker }，{ $phase }
hit-in-overview = 综述 { $round }
hit-elsewhere = { $source ->
    [topic] 议题
    [transcript] 会议记录
    [conclusion] 结论
    [version] 历史版本
   *[attachment] 附件
  }

## Doctor and keys

doctor-files =
    配置：{ $configuration }
    日志：{ $log }
doctor-seats = { $of_project ->
    [true] 席位（本项目的团队）
   *[false] 席位
  }
doctor-offer = 让所有席位都使用 { $model }：plenum doctor --seat-everyone { $model }
doctor-seat = { $name }，{ $model }：{ $state }
doctor-model-via-pi = { $model }（通过 pi）
doctor-answered = 已回复，用时 { $time }
doctor-ready = 就绪
doctor-needs = 一场头脑风暴需要约 { $tokens } token 的上下文，同时进行 { $turns } 个发言。
doctor-providers = 服务商
doctor-unready = { $kind ->
    [preset] 缺少密钥
    [local] 未运行
   *[custom] 未就绪
  }：{ $providers }
doctor-pi-fails = { $path } 运行失败：{ $problem }
doctor-no-pi = 未安装。只有要用它的登录或 models.json 时才需要
doctor-through-pi = 通过 pi
doctor-key-in-variable = 密钥来自环境变量 { $variable }
doctor-key-in-config = 密钥写在配置文件中
doctor-key-in-keyring = 密钥保存在系统钥匙串中
doctor-key-in-file = 密钥保存在只有你能读取的 { $path } 中（系统没有钥匙串）
prompt-key = { $provider } 的密钥：
typed-key-unreadable = 无法读取密钥：{ $cause }。
typed-key-in-file = 系统没有钥匙串，密钥已保存在只有你能读取的文件中：{ $path }
typed-key-in-keyring = 密钥已保存在系统钥匙串中。

## Help. help.rs derives these codes from the names of the commands and their arguments.

help-plenum = 让多个语言模型就一个问题头脑风暴或辩论，由你确认结论
help-plenum-footer =
    示例：
      plenum doctor                                  查看哪些已就绪，以及怎样连接模型
      plenum brainstorm "Kafka 还是 Postgres？"      开一场会，每轮结束后等待反馈
      plenum debate "这样改安全吗？" --diff --yes    辩论未提交的改动，直到写出草稿
      plenum search 队列 --all                       查找以往的会议
      plenum confirm 会议                            把它的草稿确认为结论

    退出码：0 完成，1 失败，2 用法或配置有误，3 因达到上限、网络断开或无人响应而暂停。
help-progress-brief = 只显示未响应和警告
help-progress-normal = 每次发言一行，在终端中实时更新
help-progress-full = 同时显示模型、token 和费用
help-any-project = 项目文件夹，会议保存在其中的 .pi-meetings 里
help-any-json = 以 JSON 输出结果，提示文字一律用英文
help-any-progress = 进度的详细程度
help-any-meeting = 会议的文件夹，或它在项目中的名称
help-any-allow-provider = 允许项目自带的团队使用你自己的团队未使用的服务商
help-any-allow-secret = 即使输入的内容里似乎有凭据，也原样发送
help-any-topic = 要讨论的问题；写 - 则从标准输入读取
help-any-yes = 不等待反馈，直接继续。达到上限时仍会暂停，也不会确认结论
help-any-max-cycles = 辩论进行这么多回合后暂停并询问
help-any-budget = 花费达到这个金额时暂停并询问
help-any-budget-tokens = 用掉这么多 token 时暂停并询问
help-any-over-budget = 即使第一轮就会超出预算，也仍然开始
help-any-price = 保存模型的输入、输出价格，单位是每百万 token 的美元价格
help-any-language = 会议语言 [默认：与议题相同]
help-any-team = 你的某个团队，如 general、design-review、bug-hunt [默认：本项目的团队，否则为 general]
help-any-model = 所有席位都使用这个模型，仅限本场会议
help-any-attach = 给参与者附上文本、代码或 PDF
help-any-diff = 附上项目的 git 状态和未提交的 diff
help-any-read-project = 允许参与者读取项目，凭据和 git 忽略的文件除外
help-any-all = 涵盖所有已知项目
help-brainstorm = 头脑风暴：共三轮，所有人同时发言，每轮之间等待反馈
help-debate = 辩论：依次发言，直到达成共识
help-debate-blind = 独立开场：第一回合同时发言，互不可见
help-lab = 带台账的头脑风暴，记录主张、问题、风险和证据
help-run = 以任意形式开会，如 premortem 或你自己写的形式
help-run-format = 形式的名称，即不带 .yaml 的文件名
help-run-with = 打开该形式的一个开关
help-resume = 继续一场等待反馈、已暂停或已中断的会议
help-resume-feedback = 先把这段反馈告诉参与者。已有草稿时，则要求修订
help-resume-conclude = 直接起草结论
help-resume-add-round = 再来一轮或一回合
help-resume-retry = 让本轮失败的一位参与者重试
help-resume-seat = 为本场会议更换模型。NAME 是参与者的名字，主持人写 facilitator
help-resume-sit-out = 让一位参与者从现在起退出
help-resume-read-project = 从现在起允许参与者读取项目
help-resume-budget = 把金额预算提高到这个数
help-resume-budget-tokens = 把 token 预算提高到这个数
help-confirm = 确认会议的草稿，保存为 conclusion.md
help-ask = 在会议中或会后向一位参与者追问
help-ask-question = 以参与者的名字开头，如 "@GLM 为什么不用 Redis？"
help-sign-off = 会签：请每位参与者认可或反对草稿
help-reopen = 把已确认的结论恢复为草稿，原文保留为历史版本
help-branch = 从某一轮分支出新会议，之前的轮次不再重复付费
help-branch-round = 沿用到第几轮或第几回合 [默认：最近的一轮]
help-branch-feedback = 先把这段反馈告诉参与者
help-branch-team = 改用你的某个团队继续 [默认：原班席位]
help-branch-model = 所有席位都使用这个模型
help-branch-read-project = 允许参与者读取项目
help-list = 列出会议：先是进行中的，再是等你处理的，其余从新到旧
help-list-kind = 会议形式，如 brainstorm、debate、lab
help-list-status = 状态：running、checkpoint、paused、interrupted、draft、concluded 或 unconcluded
help-list-participant = 只列出有这位参与者的会议
help-list-had-failures = 只列出曾有人未响应的会议
help-show = 查看一场会议
help-show-full = 显示每条发言的全文，而不是摘要
help-search = 搜索议题、发言、会议记录和结论
help-search-query = 必须全部出现的词。用双引号可搜索短语
help-search-limit = 最多显示多少条结果
help-export = 把会议导出为一个文件
help-export-format = md、html、json，或 task（给编程智能体的任务说明）[默认：按输出文件的扩展名，否则为 md]
help-export-output = 写入这个文件，而不是标准输出
help-doctor = 查看哪些席位和服务商已就绪，还缺什么
help-doctor-team = 要检查的团队 [默认：本项目的团队，否则为 general]
help-doctor-test = 向每个就绪的模型发送一次很小的真实请求
help-doctor-seat-everyone = 先让团队的所有席位都使用这个模型，并保存
help-key = 保存服务商的密钥：输入时不显示，也可从标准输入读取
help-key-remove = 改为移除已保存的密钥
help-completions = 输出在 shell 中补全 plenum 命令的脚本
help-key-provider = 服务商的名称
help-completions-shell = 要为哪种 shell 生成
help-completions-footer =
    在 shell 的启动文件中加入一行：
      bash        source <(plenum completions bash)
      zsh         source <(plenum completions zsh)
      fish        plenum completions fish | source
      PowerShell  plenum completions powershell | Out-String | Invoke-Expression

# What clap prints by itself. Each line is its English, a bar and the replacement. They are applied in order.
clap-phrases =
    Usage:|用法：
    Commands:|命令：
    Arguments:|参数：
    Options of every command:|通用选项：
    Options:|选项：
    Possible values:|可选值：
    possible values: |可选值：
    default: |默认：
    Print help (see more with '--help')|显示帮助（用 '--help' 查看详情）
    Print help (see a summary with '-h')|显示帮助（用 '-h' 查看摘要）
    Print help for the subcommand(s)|要查看哪个命令的帮助
    Print help|显示帮助
    Print version|显示版本
    Print this message or the help of the given subcommand(s)|显示这份帮助，或某个命令的帮助
    error:|错误：
    tip:|提示：
    For more information, try|更多信息请见
    the following required arguments were not provided:|缺少必需的参数：
    unrecognized subcommand|无法识别命令
    ' requires a subcommand but one was not provided|' 后面需要一个命令
    subcommands: |命令：
    unexpected argument|无法识别参数
    unexpected value|多余的值
    ' found; no more were expected|'
    ' found|'
    a value is required for|没有为
    ' but none was supplied|' 提供值
    invalid value|无效的值
    ' for '|'，用于 '
    the argument '|参数 '
    ' cannot be used multiple times|' 只能使用一次
    ' cannot be used with|' 与以下参数冲突：
    a similar subcommand exists: |有相近的命令：
    some similar subcommands exist: |有相近的命令：
    a similar argument exists: |有相近的参数：
    some similar arguments exist: |有相近的参数：
    a similar value exists: |有相近的值：
    some similar values exist: |有相近的值：
    to pass '|要把 '
    ' as a value, use|' 当作值，请写成
    invalid digit found in string|应为整数
    cannot parse integer from empty string|应为整数
    number too large to fit in target type|数值太大
    invalid float literal|应为数字
    cannot parse float from empty string|应为数字
    is not in|超出范围
    unknown variant|无法识别
    , expected one of|，可选值有

## What a seat cannot do

caution-facilitator = 主持人
caution-runs-as = { $asked } 不可用，{ $seat } 将以 { $runs } 运行。
caution-small-context = { $seat } 的上下文为 { $context_window } token，最早的发言它可能只能读到摘要。
caution-queued = { $provider } 一次只处理 { $max_parallel } 个请求，它的 { $seats } 位参与者中有人需要排队。
