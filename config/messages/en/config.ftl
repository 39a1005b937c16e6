## keys

keyring-unreadable = The system's keyring cannot be read ({ $cause }). Unlock it.
keyring-lost-key = The key for { $provider } is no longer in the keyring. Enter it again.
keys-file-damaged = { $path } is damaged. Delete it, and enter your keys again.
key-invalid = That is not a key: a key is one run of Latin letters, digits and signs. Copy it again.
keyring-unwritable = The system's keyring cannot be changed ({ $cause }). Unlock it.

## layer

proxy-invalid = write an address such as http://127.0.0.1:7890 or socks5h://127.0.0.1:1080
budget-amount-invalid = write an amount above 0
retry-delay-invalid = write the shortest wait, then the longest (at most an hour), as in [5000, 10000]

## source

config-not-a-file = { $path } is not a file. Remove it.
config-unreadable = Cannot read { $path }: { $cause }.
config-not-utf-8 = { $path } is not UTF-8 text. Save it again as UTF-8.
yaml-needs-whole-number = write a whole number, without quotes
yaml-needs-number = write a number, without quotes
yaml-needs-boolean = write true or false
yaml-needs-value = write a value
yaml-needs-above-zero = write a number above 0
yaml-missing-field = missing field `{ $field }`
yaml-unknown-field = unknown field `{ $field }`, expected one of { $known }
yaml-unknown-choice = unknown variant `{ $variant }`, expected one of { $known }
yaml-repeated-key = { $cause }
yaml-syntax = { $cause }
yaml-unfit-value = { $cause }
config-built-in = the built-in configuration

## config

timeout-variable-invalid = { $variable } is `{ $value }`. Set it to a number of milliseconds, or unset it.
setting-unknown = { $source }: `{ $key }` is not a setting, and is ignored.
setting-ignored-in-project = { $source }: `{ $key }` is ignored. A project's file may only shape the team or lower a budget.
team-unknown = No team is called { $name }. The teams are { $known }.
config-variable-names-no-file = PLENUM_CONFIG names { $path }, which does not exist. Unset it.

## agents

agent-file-left-out = { $file } was left out: { $cause }.
agent-file-not-utf-8 = it is not UTF-8 text
agent-file-lacks-front-matter = it has no front matter between two `---` lines

## models

pi-listing-timed-out = it did not answer in time

## process

pi-could-not-run = pi could not be run: { $cause }
pi-ended-early = pi ended early ({ $status })

## prompts

template-syntax = syntax error
template-undefined = undefined value
template-unknown-name = { $kind }
template-invalid = { $kind }
prompt-file-invalid = { $source }: { $cause }. Mend the file, or delete it.
prompt-invalid = This prompt cannot be used: { $cause }.

## provider

base-url-invalid = write an address that starts with http:// or https://
provider-needs-api = `api`, such as openai-completions
provider-needs-base-url = `baseUrl`, such as http://127.0.0.1:8080/v1
provider-needs = { $place }: { $id } needs { $missing }.

## save

save-would-alter-more = This change cannot be made to { $path } without altering something else in it, such as an alias. Make it by hand.
nothing-saved = Nothing was saved. { $cause }

## state

state-file-damaged = { $path } is damaged ({ $cause }). Mend it, or delete it and add your projects again.
cannot-remember-project = Cannot remember this project: { $cause }.

## target

provider-unknown = No provider is called { $provider }. Add it to Plenum, or log in to it in pi.
no-key = No key for { $provider }. Set { $variable }, or run `plenum key { $provider }`.
server-not-running = The server of { $provider } is not running. Start it.
provider-pi-not-found = { $provider } runs through pi, which was not found. Install it, or set `piCommand`.
provider-pi-failed = { $provider } runs through pi, which failed: { $reason }.
pi-has-no-login = it has no login or key for it

## team

agent-name-invalid = use up to 81 letters, digits, `_`, `.` and `-`, starting with a letter or digit
agent-name-repeated = `{ $agent_name }` is used twice. Give each participant its own
display-name-invalid = write a name of 1 to 80 characters
display-name-reserved = `{ $user }` is the name of your own feedback. Choose another
display-name-repeated = `{ $name }` is used twice, so their entries could not be told apart. Rename one
role-prompt-empty = it is empty. Describe the participant's role

## shown: the texts of default.yaml and teams.yaml, each under its first three words

shipped-strategist = Strategist
shipped-systems-thinker = Systems thinker
shipped-lateral-thinker = Lateral thinker
shipped-pragmatic-implementer = Pragmatic implementer
shipped-structure-reviewer = Structure reviewer
shipped-reliability-reviewer = Reliability reviewer
shipped-security-reviewer = Security reviewer
shipped-scope-reviewer = Scope reviewer
shipped-code-tracer = Code tracer
shipped-concurrency-specialist = Concurrency specialist
shipped-environment-specialist = Environment specialist
shipped-experimenter = Experimenter
shipped-prosecutor = Prosecutor
shipped-sceptic = Sceptic
shipped-contrarian = Contrarian
shipped-pragmatist = Pragmatist
shipped-advocate = Advocate
shipped-pessimist = Pessimist
shipped-auditor = Auditor
shipped-minimalist = Minimalist
shipped-detective = Detective
shipped-empiricist = Empiricist
shipped-works-out-what = Works out what the decision is really for, and which option keeps the most doors open.
shipped-follows-a-change = Follows a change through everything it touches, under load and in failure.
shipped-questions-the-framing = Questions the framing and finds the option that nobody listed.
shipped-turns-ideas-into = Turns ideas into steps that a small team can ship.
shipped-tests-a-design = Tests a design before it is built.
shipped-looks-at-boundaries = Looks at boundaries, ownership of data and what will be hard to change.
shipped-asks-how-it = Asks how it is rolled out, how it fails and how anyone would notice.
shipped-follows-untrusted-input = Follows untrusted input and sensitive data through the design.
shipped-looks-for-the = Looks for the design that does the same job with half the parts.
shipped-finds-the-cause = Finds the cause of a fault, and the test that proves it.
shipped-works-back-from = Works back from the symptom to the first thing that went wrong.
shipped-suspects-order-shared = Suspects order, shared state, caches, retries and clocks.
shipped-suspects-what-changed = Suspects what changed around the code, and the data that it was given.
shipped-designs-the-quickest = Designs the quickest experiment that tells the theories apart.
