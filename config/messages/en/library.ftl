## library

cannot-use-index = Cannot use the index { $path }: { $cause }. Deleting it loses nothing.

## query

search-most-characters = A search is at most { $query_chars } characters. Shorten it.
