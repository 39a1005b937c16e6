## library

cannot-use-index = 无法使用索引 { $path }：{ $cause }。删除它不会丢失任何内容。

## query

search-most-characters = 搜索内容最多 { $query_chars } 个字符，请缩短。
