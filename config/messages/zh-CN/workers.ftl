## catalogue

model-list-no-answer = 它没有响应。
model-list-status = 它返回了 { $status }。
model-list-unreadable = 它返回的不是模型列表。

## classify

stream-closed-early = 回复尚未结束，连接就已关闭。
connection-failed = 连接 { $provider } 失败：{ $cause }。
stream-event-never-ended = 数据流中有一个事件始终没有结束
request-not-made = 无法发出请求：{ $cause }。
reply-not-json = 无法读取回复：{ $cause }。
provider-ended-reply = 服务商终止了回复：{ $reason }。
provider-refused-answer = 服务商拒绝回答。请换一种问法，或换一个模型。
check-key = 请检查 { $provider } 的密钥。
fix-quota = 请为 { $provider } 充值，或换一个模型。
fix-unknown-model = 请检查模型 ID { $id } 和 { $provider } 的地址。
fix-overflow = 请缩短问题，或换一个上下文更大的模型。
fix-refusal = 请换一种问法，或换一个模型。
fix-rejected = 请检查 { $provider } 的设置和 { $id } 的思考级别。
provider-sent-error = { $status }服务商返回了错误。

## http

cannot-set-up-http = 无法建立 HTTP 连接：{ $cause }。请检查代理设置。

## attempt

empty-reply-wanted-tool = 模型没有给出发言就结束了：它请求了工具，但没有工具可用。
attempt-crashed = 读取回复时发生崩溃。
empty-reply = 模型没有给出发言就结束了。
empty-reply-after-thinking = 模型没有给出发言就结束了：思考用尽了输出额度。请降低思考级别，或调高 maxTokens。

## patience

timed-out-after = 等待 { $time } 后超时。
silent-too-long = 已有 { $time } 没有收到任何内容。如果该模型需要静默思考这么久，请调高 silenceMs。

## received

reply-loops = 回复不断重复而不结束，已中止。
reply-too-long = 回复超过 { $mib } MiB 仍未结束，已中止。

## pi

cannot-write-temporary-file = 无法为 pi 写入临时文件：{ $cause }。
pi-gave-no-reply = pi 提前退出了。

## registry

no-worker = Plenum 无法运行 { $model }。请换一个模型。
worker-takes-no-images = Plenum 无法向 { $model } 发送图片。请去掉图片，或换一个模型。
worker-takes-no-schema = Plenum 无法强制 { $model } 按指定结构回复。请换一个模型。
worker-cannot-read = Plenum 无法让 { $model } 读取项目。请关闭项目读取，或换一个模型。
worker-cannot-write = Plenum 无法让 { $model } 修改文件。请换一个模型。
