## files

file-over-limit = it is larger than the limit of { $mebibytes } MiB

## home

home-folder-missing = This user has no home folder. Set PLENUM_HOME to a folder for Plenum's own files.
