## keys

keyring-unreadable = 无法读取系统钥匙串（{ $cause }），请先解锁。
keyring-lost-key = 钥匙串中已没有 { $provider } 的密钥，请重新输入。
keys-file-damaged = { $path } 已损坏。请删除它，再重新输入密钥。
key-invalid = 这不是密钥：密钥是一串不含空格的英文字母、数字和符号。请重新复制。
keyring-unwritable = 无法修改系统钥匙串（{ $cause }），请先解锁。

## layer

proxy-invalid = 请填写形如 http://127.0.0.1:7890 或 socks5h://127.0.0.1:1080 的地址
budget-amount-invalid = 请填写大于 0 的金额
retry-delay-invalid = 请先写最短等待时间，再写最长等待时间（至多一小时），例如 [5000, 10000]

## source

config-not-a-file = { $path } 不是文件，请移除它。
config-unreadable = 无法读取 { $path }：{ $cause }。
config-not-utf-8 = { $path } 不是 UTF-8 文本，请另存为 UTF-8。
yaml-needs-whole-number = 请填写整数，不要加引号
yaml-needs-number = 请填写数字，不要加引号
yaml-needs-boolean = 请填写 true 或 false
yaml-needs-value = 请填写一个值
yaml-needs-above-zero = 请填写大于 0 的数
yaml-missing-field = 缺少 `{ $field }`
yaml-unknown-field = 没有 `{ $field }` 这个字段，可用的有 { $known }
yaml-unknown-choice = 不能填写 `{ $variant }`，可选的有 { $known }
yaml-repeated-key = 同一个键写了两次，请删去一个
yaml-syntax = YAML 语法有误，请检查缩进、冒号、引号和括号
yaml-unfit-value = 这里不能这样填写，请检查它应是单个值、列表还是一组键值
config-built-in = 内置配置

## config

timeout-variable-invalid = { $variable } 的值是 `{ $value }`。请设为毫秒数，或取消该变量。
setting-unknown = { $source }: `{ $key }` 不是设置项，已忽略。
setting-ignored-in-project = { $source }: 已忽略 `{ $key }`。项目里的文件只能调整团队或降低预算。
team-unknown = 没有名为 { $name } 的团队。现有团队：{ $known }。
config-variable-names-no-file = PLENUM_CONFIG 指向的 { $path } 不存在，请取消该变量。

## agents

agent-file-left-out = 已略过 { $file }：{ $cause }。
agent-file-not-utf-8 = 它不是 UTF-8 文本
agent-file-lacks-front-matter = 它没有写在两行 `---` 之间的头部信息

## models

pi-listing-timed-out = 它没有及时响应

## process

pi-could-not-run = 无法运行 pi：{ $cause }
pi-ended-early = pi 提前退出（{ $status }）

## prompts

template-syntax = 语法有误
template-undefined = 用到了未定义的变量
template-unknown-name = 用到了不存在的过滤器、测试或函数
template-invalid = 这里的运算或参数无效
prompt-file-invalid = { $source }: { $cause }。请修正或删除该文件。
prompt-invalid = 无法使用这条提示词：{ $cause }。

## provider

base-url-invalid = 请填写以 http:// 或 https:// 开头的地址
provider-needs-api = `api`，例如 openai-completions
provider-needs-base-url = `baseUrl`，例如 http://127.0.0.1:8080/v1
provider-needs = { $place }: { $id } 缺少 { $missing }。

## save

save-would-alter-more = 对 { $path } 做这项修改会连带改变其他内容（例如别名），请手动修改。
nothing-saved = 没有保存。{ $cause }

## state

state-file-damaged = { $path } 已损坏（{ $cause }）。请修复它，或删除后重新添加项目。
cannot-remember-project = 无法记住这个项目：{ $cause }。

## target

provider-unknown = 没有名为 { $provider } 的服务商。请在 Plenum 中添加，或在 pi 中登录。
no-key = 缺少 { $provider } 的密钥。请在“服务商”页面输入，或设置 { $variable }。
server-not-running = { $provider } 的服务没有运行，请先启动。
provider-pi-not-found = { $provider } 需要通过 pi 运行，但没有找到 pi。请安装它，或设置 `piCommand`。
provider-pi-failed = { $provider } 需要通过 pi 运行，但 pi 出错了：{ $reason }。
pi-has-no-login = 它没有该服务商的登录信息或密钥

## team

agent-name-invalid = 最多 81 个字符，只能用字母、数字、`_`、`.` 和 `-`，并以字母或数字开头
agent-name-repeated = `{ $agent_name }` 重复了，每位参与者需要各自的名称
display-name-invalid = 名称需要 1 到 80 个字符
display-name-reserved = `{ $user }` 是你自己反馈的署名，请换一个名称
display-name-repeated = `{ $name }` 重复了，发言将无法区分，请给其中一位改名
role-prompt-empty = 内容为空，请描述这位参与者的角色

## shown: the texts of default.yaml and teams.yaml, each under its first three words

shipped-strategist = 战略顾问
shipped-systems-thinker = 系统思考者
shipped-lateral-thinker = 发散思考者
shipped-pragmatic-implementer = 务实的实施者
shipped-structure-reviewer = 结构评审
shipped-reliability-reviewer = 可靠性评审
shipped-security-reviewer = 安全评审
shipped-scope-reviewer = 范围评审
shipped-code-tracer = 代码追踪者
shipped-concurrency-specialist = 并发专家
shipped-environment-specialist = 环境专家
shipped-experimenter = 实验者
shipped-prosecutor = 控方
shipped-sceptic = 质疑者
shipped-contrarian = 唱反调者
shipped-pragmatist = 务实派
shipped-advocate = 辩护方
shipped-pessimist = 悲观派
shipped-auditor = 审计员
shipped-minimalist = 极简派
shipped-detective = 侦探
shipped-empiricist = 实证派
shipped-works-out-what = 弄清这个决定究竟为了什么，以及哪个选项留下的余地最大。
shipped-follows-a-change = 追踪一项改动在高负载和故障时会波及的一切。
shipped-questions-the-framing = 质疑问题的提法，找出没人列出的选项。
shipped-turns-ideas-into = 把想法变成小团队能够交付的步骤。
shipped-tests-a-design = 在动手之前检验设计。
shipped-looks-at-boundaries = 关注边界、数据归属，以及日后难以改动的部分。
shipped-asks-how-it = 追问它如何上线、如何出故障，以及怎样才能发现。
shipped-follows-untrusted-input = 追踪不可信输入和敏感数据在设计中的流向。
shipped-looks-for-the = 寻找只用一半部件就能达到同样目的的设计。
shipped-finds-the-cause = 找出故障的原因，以及能证实它的测试。
shipped-works-back-from = 从症状倒推到最先出错的地方。
shipped-suspects-order-shared = 排查顺序、共享状态、缓存、重试和时钟。
shipped-suspects-what-changed = 排查代码周围的变化，以及它收到的数据。
shipped-designs-the-quickest = 设计能最快区分各种推测的实验。
