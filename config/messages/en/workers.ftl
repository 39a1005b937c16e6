## catalogue

model-list-no-answer = It does not answer.
model-list-status = It answered { $status }.
model-list-unreadable = Its answer is not a list of models.

## classify

stream-closed-early = The stream closed before the reply had ended.
connection-failed = The connection to { $provider } failed: { $cause }.
stream-event-never-ended = an event of the stream never ended
request-not-made = The request could not be made: { $cause }.
reply-not-json = The reply could not be read: { $cause }.
provider-ended-reply = The provider ended the reply: { $reason }.
provider-refused-answer = The provider refused to answer. Reword the question, or seat another model.
check-key = Check the key for { $provider }.
fix-quota = Add credit at { $provider }, or seat another model.
fix-unknown-model = Check the model id { $id } and the address of { $provider }.
fix-overflow = Shorten the question, or seat a model with a larger context.
fix-refusal = Reword the question, or seat another model.
fix-rejected = Check the settings of { $provider } and the thinking level of { $id }.
provider-sent-error = { $status }The provider sent an error.

## http

cannot-set-up-http = Cannot set up HTTP: { $cause }. Check the proxy settings.

## attempt

empty-reply-wanted-tool = The model ended without a contribution: it asked for a tool, and has none.
attempt-crashed = The attempt crashed while the reply was being read.
empty-reply = The model ended without a contribution.
empty-reply-after-thinking = The model ended without a contribution: its thinking used up the allowance. Lower its thinking level, or raise maxTokens.

## patience

timed-out-after = Timed out after { $time }.
silent-too-long = Nothing came for { $time }. If this model thinks that long unseen, raise silenceMs.

## received

reply-loops = The reply repeated itself without ending, and was stopped.
reply-too-long = The reply passed { $mib } MiB without ending, and was stopped.

## pi

cannot-write-temporary-file = Cannot write a temporary file for pi: { $cause }.
pi-gave-no-reply = pi ended early.

## registry

no-worker = Plenum has no way to run { $model }. Seat another model.
worker-takes-no-images = Plenum cannot send images to { $model }. Leave them out, or seat another model.
worker-takes-no-schema = Plenum cannot hold { $model } to a schema. Seat another model.
worker-cannot-read = Plenum cannot let { $model } read the project. Turn reading off, or seat another model.
worker-cannot-write = Plenum cannot let { $model } change files. Seat another model.
