# shellcheck shell=bash
# Source this file and call start_local_model. It runs an open model until the calling script
# exits, and points PLENUM_CONFIG at it. It takes the EXIT trap, and exits on failure.
# Written for bash 3.2, which is what macOS ships. The manual is docs/local-model.md.

lm_scripts=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$lm_scripts/common.sh"
# shellcheck source-path=SCRIPTDIR source=tools.sh
source "$lm_scripts/tools.sh"
# shellcheck source-path=SCRIPTDIR source=model.sh
source "$lm_scripts/model.sh"

# Each slot costs a whole context of memory, and on a CPU more slots only make each reply slower.
lm_slots=2
lm_start_seconds=300
lm_run='' lm_server_pid='' lm_watchdog_pid=''

start_local_model() {
  lm_have curl || lm_fail "A local model needs curl. Install it and run again."
  lm_check_own_model
  lm_cache=${PLENUM_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/plenum}
  case $lm_cache in /*) ;; *) lm_cache="$PWD/$lm_cache" ;; esac
  { mkdir -p "$lm_cache/models" "$lm_cache/runs" && lm_run=$(mktemp -d "$lm_cache/runs/XXXXXX"); } ||
    lm_fail "Cannot write to $lm_cache. Set PLENUM_CACHE to a folder of yours."

  trap lm_clean_up EXIT
  # Installers turn Ctrl-C into an ordinary failure, which would start a fallback.
  trap -p INT >"$lm_run/callers-trap"
  trap 'exit 130' INT

  lm_lock
  lm_find_server
  lm_find_model
  lm_unlock

  lm_alias=$(printf %s "$(basename -- "$lm_model" .gguf)" | LC_ALL=C tr -cs 'A-Za-z0-9._-' '-')
  lm_say "Starting $lm_alias."
  lm_start_server
  lm_fit_context
  lm_write_config
  lm_say "The team is seated on $lm_alias at $lm_url. Log: $lm_run/server.log"

  trap - INT
  eval "$(cat "$lm_run/callers-trap")"
}

# A meeting of four over three rounds is 16 replies, with the overviews and the conclusion.
# The rest is for the topic and the instructions.
lm_reply_cap() {
  local cap=$(((lm_context - 3072) / 16))
  echo $((cap < 128 ? 128 : cap))
}

# Sets lm_url once the server answers.
lm_start_server() {
  : >"$lm_run/server.log"
  # Job control gives each job a process group of its own, out of reach of the terminal's Ctrl-C.
  set -m
  # Thinking would use up the reply cap, and the default prompt caches grow to many gigabytes.
  # These are variables because an older llama-server ignores them but rejects unknown flags.
  LLAMA_ARG_REASONING=${LLAMA_ARG_REASONING:-off} LLAMA_ARG_CACHE_RAM=${LLAMA_ARG_CACHE_RAM:-512} \
    LLAMA_ARG_CTX_CHECKPOINTS=${LLAMA_ARG_CTX_CHECKPOINTS:-4} \
    "$lm_server" --model "$lm_model" --alias "$lm_alias" --jinja --host 127.0.0.1 --port 0 \
    --parallel "$lm_slots" --ctx-size $((lm_context * lm_slots)) \
    --n-predict "$(lm_reply_cap)" --repeat-penalty "$lm_repeat_penalty" \
    </dev/null >>"$lm_run/server.log" 2>&1 &
  lm_server_pid=$!
  lm_watchdog </dev/null >/dev/null 2>&1 &
  lm_watchdog_pid=$!
  set +m

  local deadline=$((SECONDS + lm_start_seconds))
  until lm_is_healthy; do
    kill -0 "$lm_server_pid" 2>/dev/null ||
      lm_fail_with_log "$lm_server stopped while loading $lm_model." \
        "It may be too old for this model, the file may be damaged, or memory may be short."
    [ "$SECONDS" -lt "$deadline" ] ||
      lm_fail_with_log "$lm_server was not ready after $lm_start_seconds seconds." \
        "Close other programs, or set PLENUM_LOCAL_MODEL to a smaller model."
    sleep 0.2
  done
}

# With port 0 the system picks a free one, so two runs cannot race for it. Only the log names it.
lm_is_healthy() {
  lm_url=$(LC_ALL=C sed -n 's|.*listening on \(http://127\.0\.0\.1:[1-9][0-9]*\).*|\1|p' "$lm_run/server.log" | tail -n 1)
  [ -n "$lm_url" ] && lm_ask /health >/dev/null
}

lm_ask() { curl --silent --fail --noproxy '*' --max-time 5 "$lm_url$1"; }

lm_fail_with_log() {
  lm_fail "$@" "The end of $lm_cache/llama-server.log:" "$(tail -n 15 "$lm_run/server.log")"
}

# Only a loaded model tells that its context is shorter than we asked, and the cap is fixed at start.
lm_fit_context() {
  local actual
  actual=$(lm_ask /props | sed -n 's/.*"n_ctx": *\([1-9][0-9]*\).*/\1/p') || actual=''
  [ "${actual:-$lm_context}" -lt "$lm_context" ] || return 0
  lm_context=$actual
  lm_say "Its context is only $lm_context tokens. Restarting with replies capped at $(lm_reply_cap)."
  lm_stop_server
  lm_start_server
}

lm_write_config() {
  export PLENUM_CONFIG="$lm_run/config.yaml"
  cat >"$PLENUM_CONFIG" <<YAML || lm_fail "Cannot write $PLENUM_CONFIG. Check the free space."
providers:
  local:
    api: openai-completions
    baseUrl: $lm_url/v1
    maxParallel: $lm_slots
    local: true
    models: [{ id: "$lm_alias", contextWindow: $lm_context, maxTokens: $(lm_reply_cap) }]
everyone: "local/$lm_alias"
YAML
}

# No trap runs after SIGKILL or exec, and a forgotten server holds gigabytes.
lm_watchdog() {
  while kill -0 "$$"; do sleep 1; done
  lm_watchdog_pid=''
  lm_clean_up
}

lm_stop_server() {
  local tenths=0
  [ -n "$lm_server_pid" ] || return 0
  kill "$lm_server_pid" || true
  while kill -0 "$lm_server_pid"; do
    tenths=$((tenths + 1))
    if [ "$tenths" -gt 50 ]; then kill -KILL "$lm_server_pid" && break; fi
    sleep 0.1
  done
  [ -z "$lm_watchdog_pid" ] || kill -KILL -- "-$lm_watchdog_pid" || true
  wait "$lm_server_pid" ${lm_watchdog_pid:+"$lm_watchdog_pid"} || true
  lm_server_pid='' lm_watchdog_pid=''
} 2>/dev/null

lm_clean_up() {
  trap '' INT # A second Ctrl-C must not cut this short.
  lm_stop_server
  lm_unlock
  [ ! -f "$lm_run/server.log" ] || mv -f "$lm_run/server.log" "$lm_cache/llama-server.log"
  rm -rf "$lm_run"
}
