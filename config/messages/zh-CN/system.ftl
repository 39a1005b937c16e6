## files

larger-than-limit-mib = 它超过了 { $mebibytes } MiB 的上限

## home

user-no-home-folder = 当前用户没有主目录。请把 PLENUM_HOME 设为存放 Plenum 文件的目录。
