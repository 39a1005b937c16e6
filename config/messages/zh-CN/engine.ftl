## attempts

provider-asks-wait = 服务商要求等待 { $time }。
ran-past-length-limit = 它超出了长度上限
reply-unreadable = 无法读取回复：{ $fault }。

## commonly

pod-post-undelivered = 有一条消息没能发送到 Commonly：{ $explanation }。会议不受影响，之后的失败不再提示。

## post

pod-bad-address = 它的地址不是网址。请检查 COMMONLY_API_URL 或设置
pod-token-unreadable = 无法读取令牌。请解锁钥匙串，或重新输入令牌
pod-timed-out = 它没有及时响应
pod-unreachable = 无法连接
pod-refused-token = 它返回了 { $status }。请检查令牌，并确认该 agent 已加入这个 pod
pod-not-found = 它返回了 404。请检查 pod 的 ID
pod-status = 它返回了 { $status }
pod-duplicate = 它把这条消息当作了重复消息
pod-too-many-posts = 它最多连续接收三条消息，之后需要其他人先在 pod 中发言
pod-skipped-post = 它跳过了这条消息

## engine

meeting-stopped-unexpectedly = 会议意外停止，请继续会议。

## run

run-crashed = Plenum 在主持这场会议时出现故障，请继续会议。
attempt-stopped = 尚未结束就被停止。

## seating

no-model-reachable = 这场会议的模型都无法使用。{ $missing }
no-participant-model-ready =
    没有任何参与者的模型可用。
    { $missing }
