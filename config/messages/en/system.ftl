## files

larger-than-limit-mib = it is larger than the limit of { $mebibytes } MiB

## home

user-no-home-folder = This user has no home folder. Set PLENUM_HOME to a folder for Plenum's own files.
