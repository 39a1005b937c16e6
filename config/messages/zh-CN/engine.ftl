## attempts

provider-asks-wait = 服务商要求等待 { $time }。
ran-past-length-limit = 它超出了长度上限
reply-could-not-read = 无法读取回复：{ $fault }。

## commonly

post-commonly-not-delivered = 有一条消息没能发送到 Commonly：{ $explanation }。会议不受影响，之后的失败不再提示。

## post

address-not-web-address = 它的地址不是网址。请检查 COMMONLY_API_URL 或设置
token-cannot-read = 无法读取令牌。请解锁钥匙串，或重新输入令牌
could-not-reached = 无法连接
answered-check = 它返回了 { $status }。请检查令牌，并确认该 agent 已加入这个 pod
answered-404 = 它返回了 404。请检查 pod 的 ID
post-answered = 它返回了 { $status }
took-post-duplicate = 它把这条消息当作了重复消息
takes-only-three-posts = 它最多连续接收三条消息，之后需要其他人先在 pod 中发言
skipped-post = 它跳过了这条消息

## engine

meeting-stopped-unexpectedly = 会议意外停止，请继续会议。

## run

plenum-hit-fault-while = Plenum 在主持这场会议时出现故障，请继续会议。
stopped-before-ended = 尚未结束就被停止。

## seating

none-meeting-models-can = 这场会议的模型都无法使用。{ $missing }
no-participant-model-ready =
    没有任何参与者的模型可用。
    { $missing }
