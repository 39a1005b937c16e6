## catalogue

does-not-answer = 它没有响应。
catalogue-answered = 它返回了 { $status }。
answer-not-list-models = 它返回的不是模型列表。

## classify

stream-closed-before-reply = 回复尚未结束，连接就已关闭。
connection-failed = 连接 { $provider } 失败：{ $cause }。
request-could-not-made = 无法发出请求：{ $cause }。
classify-reply-could-not-read = 无法读取回复：{ $cause }。
provider-ended-reply = 服务商终止了回复：{ $reason }。
provider-refused-answer = 服务商拒绝回答。请换一种问法，或换一个模型。
check-key = 请检查 { $provider } 的密钥。
add-credit-seat-another = 请为 { $provider } 充值，或换一个模型。
check-model-id-address = 请检查模型 ID { $id } 和 { $provider } 的地址。
shorten-question-seat-model = 请缩短问题，或换一个上下文更大的模型。
reword-question-seat-another = 请换一种问法，或换一个模型。
check-settings-thinking-level = 请检查 { $provider } 的设置和 { $id } 的思考级别。
provider-sent-error = { $status }服务商返回了错误。

## http

cannot-set-up-http = 无法建立 HTTP 连接：{ $cause }。请检查代理设置。

## workers

model-ended-without-contribution-asked = 模型没有给出发言就结束了：它请求了工具，但没有工具可用。
attempt-crashed-while-reply = 读取回复时发生崩溃。
workers-model-ended-without-contribution = 模型没有给出发言就结束了。
model-ended-without-contribution = 模型没有给出发言就结束了：思考用尽了输出额度。请降低思考级别，或调高 maxTokens。

## patience

timed-out-after = 等待 { $time } 后超时。
nothing-came = 已有 { $time } 没有收到任何内容。如果该模型需要静默思考这么久，请调高 silenceMs。

## received

reply-repeated-itself-without = 回复不断重复而不结束，已中止。
reply-passed-mib-without = 回复超过 { $limit } MiB 仍未结束，已中止。

## through_pi

cannot-write-temporary-file = 无法为 pi 写入临时文件：{ $cause }。
