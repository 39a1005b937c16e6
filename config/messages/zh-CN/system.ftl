## files

file-over-limit = 它超过了 { $mebibytes } MiB 的上限

## home

home-folder-missing = 当前用户没有主目录。请把 PLENUM_HOME 设为存放 Plenum 文件的目录。
