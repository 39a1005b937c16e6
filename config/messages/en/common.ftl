## consent

consent-project-providers = A team that came with this project would send your text to { $providers }, which your own team does not use.

## error

error-cannot = Cannot { $verb } { $object }: { $cause }.
error-create = create
error-find = find
error-lock = lock
error-read = read
error-remove = remove
error-write = write to
one-then-another = { $first } { $next }
