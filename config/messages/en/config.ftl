## keys

system-keyring-cannot-read = The system's keyring cannot be read ({ $cause }). Unlock it.
key-no-longer-keyring = The key for { $provider } is no longer in the keyring. Enter it again.
damaged-delete = { $path } is damaged. Delete it, and enter your keys again.
not-key = That is not a key: a key is one run of Latin letters, digits and signs. Copy it again.
system-keyring-cannot-changed = The system's keyring cannot be changed ({ $cause }). Unlock it.

## layer

write-address-such-http = write an address such as http://127.0.0.1:7890 or socks5h://127.0.0.1:1080
write-amount-above-0 = write an amount above 0
write-shortest-wait-longest = write the shortest wait, then the longest (at most an hour), as in [5000, 10000]
not-file = { $value } is not a file. Remove it.
cannot-read = Cannot read { $value }: { $cause }.
not-utf-8-text = { $value } is not UTF-8 text. Save it again as UTF-8.
write-whole-number-without = write a whole number, without quotes
write-number-without-quotes = write a number, without quotes
built-configuration = the built-in configuration

## config

set-number = { $variable } is `{ $value }`. Set it to a number of milliseconds, or unset it.
not-setting = { $source }: `{ $key }` is not a setting, and is ignored.
ignored-project = { $source }: `{ $key }` is ignored. A project's file may only shape the team or lower a budget.
no-team-called = No team is called { $name }. The teams are { $known }.
plenum-config-names-does = PLENUM_CONFIG names { $path }, which does not exist. Unset it.

## agents

left-out = { $file } was left out: { $cause }.
agents-not-utf-8-text = it is not UTF-8 text
no-front-matter-between = it has no front matter between two `---` lines

## models

did-not-answer-time = it did not answer in time

## process

pi-could-not-run = pi could not be run: { $cause }
pi-ended-early = pi ended early ({ $status })

## prompts

mend-file = { $source }: { $cause }. Mend the file, or delete it.
prompt-cannot-used = This prompt cannot be used: { $cause }.

## provider

write-address-starts-http = write an address that starts with http:// or https://
api-such-openai-completions = `api`, such as openai-completions
baseurl-such-http-127 = `baseUrl`, such as http://127.0.0.1:8080/v1
provider-needs = { $place }: { $id } needs { $missing }.

## save

change-cannot-made-without = This change cannot be made to { $path } without altering something else in it, such as an alias. Make it by hand.
nothing-saved = Nothing was saved. { $cause }

## state

damaged-mend = { $path } is damaged ({ $cause }). Mend it, or delete it and add your projects again.
cannot-remember-project = Cannot remember this project: { $cause }.

## target

no-provider-called = No provider is called { $provider }. Add it to Plenum, or log in to it in pi.
no-key = No key for { $provider }. Set { $variable }, or run `plenum key { $provider }`.
server-not-running = The server of { $provider } is not running. Start it.
runs-through-pi-not = { $provider } runs through pi, which was not found. Install it, or set `piCommand`.
runs-through-pi-failed = { $provider } runs through pi, which failed: { $reason }.
no-login-key = it has no login or key for it

## team

use-up-81-letters = use up to 81 letters, digits, `_`, `.` and `-`, starting with a letter or digit
used-twice = `{ $agent_name }` is used twice. Give each participant its own
write-name-1-80 = write a name of 1 to 80 characters
name-your-own-feedback = `{ $user }` is the name of your own feedback. Choose another
used-twice-their-entries = `{ $name }` is used twice, so their entries could not be told apart. Rename one
empty-describe = it is empty. Describe the participant's role
