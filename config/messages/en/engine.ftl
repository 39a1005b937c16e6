## attempts

provider-asks-wait = The provider asks for a wait of { $time }.
ran-past-length-limit = it ran past its length limit
reply-unreadable = The reply could not be read: { $fault }.

## commonly

pod-post-undelivered = A post to Commonly was not delivered: { $explanation }. Meetings go on, and later failures are not shown.

## post

pod-bad-address = its address is not a web address. Check COMMONLY_API_URL, or Settings
pod-token-unreadable = its token cannot be read. Unlock the keyring, or enter the token again
pod-timed-out = it did not answer in time
pod-unreachable = it could not be reached
pod-refused-token = it answered { $status }. Check the token, and that its agent is in the pod
pod-not-found = it answered 404. Check the pod's id
pod-status = it answered { $status }
pod-duplicate = it took the post for a duplicate
pod-too-many-posts = it takes only three posts in a row, until someone else writes in the pod
pod-skipped-post = it skipped the post

## engine

meeting-stopped-unexpectedly = The meeting stopped unexpectedly. Resume it.

## run

run-crashed = Plenum hit a fault while running this meeting. Resume it.
attempt-stopped = Stopped before it had ended.

## seating

no-model-reachable = None of this meeting's models can be reached. { $missing }
no-participant-model-ready =
    No participant's model is ready.
    { $missing }
    `plenum doctor` shows what could be used instead.
