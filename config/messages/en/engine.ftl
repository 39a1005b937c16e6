## attempts

provider-asks-wait = The provider asks for a wait of { $time }.
ran-past-length-limit = it ran past its length limit
reply-could-not-read = The reply could not be read: { $fault }.

## commonly

post-commonly-not-delivered = A post to Commonly was not delivered: { $explanation }. Meetings go on, and later failures are not shown.

## post

address-not-web-address = its address is not a web address. Check COMMONLY_API_URL, or Settings
token-cannot-read = its token cannot be read. Unlock the keyring, or enter the token again
could-not-reached = it could not be reached
answered-check = it answered { $status }. Check the token, and that its agent is in the pod
answered-404 = it answered 404. Check the pod's id
post-answered = it answered { $status }
took-post-duplicate = it took the post for a duplicate
takes-only-three-posts = it takes only three posts in a row, until someone else writes in the pod
skipped-post = it skipped the post

## engine

meeting-stopped-unexpectedly = The meeting stopped unexpectedly. Resume it.

## run

plenum-hit-fault-while = Plenum hit a fault while running this meeting. Resume it.
stopped-before-ended = Stopped before it had ended.

## seating

none-meeting-models-can = None of this meeting's models can be reached. { $missing }
no-participant-model-ready =
    No participant's model is ready.
    { $missing }
    `plenum doctor` shows what could be used instead.
