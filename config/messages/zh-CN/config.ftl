## keys

system-keyring-cannot-read = 无法读取系统钥匙串（{ $cause }），请先解锁。
key-no-longer-keyring = 钥匙串中已没有 { $provider } 的密钥，请重新输入。
damaged-delete = { $path } 已损坏。请删除它，再重新输入密钥。
not-key = 这不是密钥：密钥是一串不含空格的英文字母、数字和符号。请重新复制。
system-keyring-cannot-changed = 无法修改系统钥匙串（{ $cause }），请先解锁。

## layer

write-address-such-http = 请填写形如 http://127.0.0.1:7890 或 socks5h://127.0.0.1:1080 的地址
write-amount-above-0 = 请填写大于 0 的金额
write-shortest-wait-longest = 请先写最短等待时间，再写最长等待时间（至多一小时），例如 [5000, 10000]
not-file = { $value } 不是文件，请移除它。
cannot-read = 无法读取 { $value }：{ $cause }。
not-utf-8-text = { $value } 不是 UTF-8 文本，请另存为 UTF-8。
write-whole-number-without = 请填写整数，不要加引号
write-number-without-quotes = 请填写数字，不要加引号
built-configuration = 内置配置

## config

set-number = { $variable } 的值是 `{ $value }`。请设为毫秒数，或取消该变量。
not-setting = { $source }: `{ $key }` 不是设置项，已忽略。
ignored-project = { $source }: 已忽略 `{ $key }`。项目里的文件只能调整团队或降低预算。
no-team-called = 没有名为 { $name } 的团队。现有团队：{ $known }。
plenum-config-names-does = PLENUM_CONFIG 指向的 { $path } 不存在，请取消该变量。

## agents

left-out = 已略过 { $file }：{ $cause }。
agents-not-utf-8-text = 它不是 UTF-8 文本
no-front-matter-between = 它没有写在两行 `---` 之间的头部信息

## models

did-not-answer-time = 它没有及时响应

## process

pi-could-not-run = 无法运行 pi：{ $cause }
pi-ended-early = pi 提前退出（{ $status }）

## prompts

mend-file = { $source }: { $cause }。请修正或删除该文件。
prompt-cannot-used = 无法使用这条提示词：{ $cause }。

## provider

write-address-starts-http = 请填写以 http:// 或 https:// 开头的地址
api-such-openai-completions = `api`，例如 openai-completions
baseurl-such-http-127 = `baseUrl`，例如 http://127.0.0.1:8080/v1
provider-needs = { $place }: { $id } 缺少 { $missing }。

## save

change-cannot-made-without = 对 { $path } 做这项修改会连带改变其他内容（例如别名），请手动修改。
nothing-saved = 没有保存。{ $cause }

## state

damaged-mend = { $path } 已损坏（{ $cause }）。请修复它，或删除后重新添加项目。
cannot-remember-project = 无法记住这个项目：{ $cause }。

## target

no-provider-called = 没有名为 { $provider } 的服务商。请在 Plenum 中添加，或在 pi 中登录。
no-key = 缺少 { $provider } 的密钥。请在“服务商”页面输入，或设置 { $variable }。
server-not-running = { $provider } 的服务没有运行，请先启动。
runs-through-pi-not = { $provider } 需要通过 pi 运行，但没有找到 pi。请安装它，或设置 `piCommand`。
runs-through-pi-failed = { $provider } 需要通过 pi 运行，但 pi 出错了：{ $reason }。
no-login-key = 它没有该服务商的登录信息或密钥

## team

use-up-81-letters = 最多 81 个字符，只能用字母、数字、`_`、`.` 和 `-`，并以字母或数字开头
used-twice = `{ $agent_name }` 重复了，每位参与者需要各自的名称
write-name-1-80 = 名称需要 1 到 80 个字符
name-your-own-feedback = `{ $user }` 是你自己反馈的署名，请换一个名称
used-twice-their-entries = `{ $name }` 重复了，发言将无法区分，请给其中一位改名
empty-describe = 内容为空，请描述这位参与者的角色
