## consent

consent-project-providers = 这个项目自带的团队会把你的内容发送给 { $providers }，而你自己的团队并未使用它。

## error

error-cannot = 无法{ $verb } { $object }：{ $cause }。
error-create = 创建
error-find = 找到
error-lock = 锁定
error-read = 读取
error-remove = 删除
error-write = 写入
one-then-another = { $first } { $next }
