## catalogue

does-not-answer = It does not answer.
catalogue-answered = It answered { $status }.
answer-not-list-models = Its answer is not a list of models.

## classify

stream-closed-before-reply = The stream closed before the reply had ended.
connection-failed = The connection to { $provider } failed: { $cause }.
request-could-not-made = The request could not be made: { $cause }.
classify-reply-could-not-read = The reply could not be read: { $cause }.
provider-ended-reply = The provider ended the reply: { $reason }.
provider-refused-answer = The provider refused to answer. Reword the question, or seat another model.
check-key = Check the key for { $provider }.
add-credit-seat-another = Add credit at { $provider }, or seat another model.
check-model-id-address = Check the model id { $id } and the address of { $provider }.
shorten-question-seat-model = Shorten the question, or seat a model with a larger context.
reword-question-seat-another = Reword the question, or seat another model.
check-settings-thinking-level = Check the settings of { $provider } and the thinking level of { $id }.
provider-sent-error = { $status }The provider sent an error.

## http

cannot-set-up-http = Cannot set up HTTP: { $cause }. Check the proxy settings.

## workers

model-ended-without-contribution-asked = The model ended without a contribution: it asked for a tool, and has none.
attempt-crashed-while-reply = The attempt crashed while the reply was being read.
workers-model-ended-without-contribution = The model ended without a contribution.
model-ended-without-contribution = The model ended without a contribution: its thinking used up the allowance. Lower its thinking level, or raise maxTokens.

## patience

timed-out-after = Timed out after { $time }.
nothing-came = Nothing came for { $time }. If this model thinks that long unseen, raise silenceMs.

## received

reply-repeated-itself-without = The reply repeated itself without ending, and was stopped.
reply-passed-mib-without = The reply passed { $limit } MiB without ending, and was stopped.

## through_pi

cannot-write-temporary-file = Cannot write a temporary file for pi: { $cause }.
