# shellcheck shell=bash disable=SC2154,SC2034 # The lm_ variables are shared with serve.sh.
# Chooses the model and gets its file.

# Sets lm_model (a GGUF file), lm_context (tokens for each slot) and lm_repeat_penalty.
lm_find_model() {
  lm_context=32768
  lm_repeat_penalty=1.0
  if [ -n "${PLENUM_LOCAL_MODEL:-}" ]; then
    lm_model=$PLENUM_LOCAL_MODEL
    return
  fi

  local hub=${HF_ENDPOINT:-https://huggingface.co}
  hub=${hub%/}
  lm_get_suited_model "$hub" && return
  lm_get_small_model "$hub" && return

  lm_model="$lm_cache/models/SmolLM2-135M-Instruct.gguf"
  [ -f "$lm_model" ] ||
    lm_convert 270 "$hub/HuggingFaceTB/SmolLM2-135M-Instruct/resolve/12fd25f77366fa6b3b4b768ec3050bf629380bac" \
      model.safetensors=5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c ||
    lm_fail "Could not get a model from $hub." \
      "Check the network and run again, set HF_ENDPOINT to a mirror, or set PLENUM_LOCAL_MODEL to a GGUF file."
  lm_context=8192
  lm_repeat_penalty=1.15 # Without one it loops until the cap.
  lm_say "" "Using SmolLM2-135M-Instruct, a tiny model that is only for trying things out." \
    "It ignores instructions, invents facts and knows little but English. For a real meeting," \
    "set PLENUM_LOCAL_MODEL to a GGUF file, or run without --local and add a provider." ""
}

lm_check_own_model() {
  local file=${PLENUM_LOCAL_MODEL:-}
  [ -n "$file" ] || return 0
  { [ -f "$file" ] && [ -r "$file" ]; } ||
    lm_fail "PLENUM_LOCAL_MODEL is not a readable file: $file" "Give the full path of a GGUF file, or unset it."
  [ "$(head -c 4 <"$file" | LC_ALL=C tr -d '\0')" = GGUF ] ||
    lm_fail "PLENUM_LOCAL_MODEL is not in GGUF format: $file" "Give a GGUF file, or unset it."
}

# Rounded up, since the kernel reports a little less than is fitted.
lm_memory_gb() {
  local bytes limit
  if [ -r /proc/meminfo ]; then
    bytes=$(($(awk '/^MemTotal:/ { print $2 }' /proc/meminfo) * 1024))
    limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null) || limit=max
    if [ "$limit" != max ] && [ "$limit" -lt "$bytes" ]; then bytes=$limit; fi
  else
    bytes=$(/usr/sbin/sysctl -n hw.memsize)
  fi
  echo $(((bytes + (1 << 30) - 1) >> 30))
}

# lm_get_suited_model HUB: sets lm_model, or says why not and returns 1.
# Gemma 4 is Apache-2.0 and multilingual, and its maker publishes 4-bit files that were trained
# for that precision. The largest is a mixture of experts, so it stays usable without a GPU.
lm_get_suited_model() {
  local hub=$1 memory name file megabytes revision sha256
  memory=$(lm_memory_gb)
  if [ "$memory" -ge 28 ]; then
    name=gemma-4-26B-A4B file=gemma-4-26B_q4_0-it.gguf megabytes=14440
    revision=d1c082be9cf3c8a514acf63b8761f4b41935842e
    sha256=3eca3b8f6d7baf218a7dd6bba5fb59a56ee25fe2d567b6f5f589b4f697eca51d
  elif [ "$memory" -ge 12 ]; then
    name=gemma-4-E4B file=gemma-4-E4B_q4_0-it.gguf megabytes=5155
    revision=4b4a2c1d584be7264f87aac328a1bc739ce81b6c
    sha256=676c35070db6dbe52f93e9c864ee0fba4eddea94b9c875d9cb10daff453fbaee
  elif [ "$memory" -ge 6 ]; then
    name=gemma-4-E2B file=gemma-4-E2B_q4_0-it.gguf megabytes=3350
    revision=675cff42a74c774d6cb76f76d8eacb49b48c9b93
    sha256=fa401b55b07ee70a54c6dae3903c783a6e65064312529ea57175cb5f8dec6634
  else
    lm_say "This machine has $memory GB of memory, and a useful model needs 6."
    return 1
  fi

  lm_model="$lm_cache/models/$name.gguf"
  [ ! -f "$lm_model" ] || return 0
  lm_is_worth_trying && lm_has_room "$lm_model" "$megabytes" || return

  lm_say "Downloading $name ($megabytes MB), chosen for $memory GB of memory."
  lm_download "$hub/google/$name-it-qat-q4_0-gguf/resolve/$revision/$file" "$lm_model" "$sha256" || lm_note_failure "$hub"
}

# lm_get_small_model HUB: as lm_get_suited_model, for mirrors that lack Gemma.
lm_get_small_model() {
  [ "$(lm_memory_gb)" -ge 8 ] || return
  lm_model="$lm_cache/models/SmolLM3-3B.gguf"
  [ "$(lm_memory_gb)" -ge 12 ] || lm_context=16384
  [ ! -f "$lm_model" ] || return 0
  # The weights and the converted file are on the disk together.
  lm_is_worth_trying && lm_has_room "$lm_model" 9500 || return
  lm_convert 6170 "$1/HuggingFaceTB/SmolLM3-3B/resolve/fcdab600285a1a9288ed2b08a38e2499bb9cca79" chat_template.jinja \
    model-00001-of-00002.safetensors=e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd \
    model-00002-of-00002.safetensors=6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43 ||
    lm_note_failure "$1"
}

# Whoever has some model should not wait for a failing download of lm_model at every start.
lm_is_worth_trying() {
  local failed=${lm_model%.gguf}.failed
  [ -n "$(find "$failed" -mmin -1440 2>/dev/null)" ] && [ -n "$(find "$lm_cache/models" -name '*.gguf')" ] || return 0
  lm_say "$(basename "$lm_model" .gguf) could not be downloaded in the last day. To try again now, delete $failed."
  return 1
}

# lm_note_failure HUB
lm_note_failure() {
  local failed=${lm_model%.gguf}.failed
  touch "$failed"
  lm_say "Could not download $(basename "$lm_model" .gguf) from $1. The next try is in a day, or once you delete $failed."
  return 1
}

# lm_has_room FILE MEGABYTES
lm_has_room() {
  local free needed=$2
  free=$(df -Pk "${1%/*}" | awk 'NR == 2 { print int($4 * 1024 / 1000000) }')
  [ ! -f "$1.part" ] || needed=$((needed - $(wc -c <"$1.part") / 1000000))
  [ "$free" -le "$needed" ] || return 0
  lm_say "${1##*/} needs $needed MB and $lm_cache has $free MB free. Make room, or set PLENUM_CACHE to another disk."
  return 1
}

# lm_convert MEGABYTES URL FILE[=SHA256]...: makes lm_model from safetensors. Returns 1 if a download fails.
lm_convert() {
  local megabytes=$1 url=$2 name work file sha256
  shift 2
  name=$(basename "$lm_model" .gguf)
  work="$lm_cache/conversion/$name"
  lm_say "Downloading $name ($megabytes MB) instead."
  for file in config.json tokenizer_config.json tokenizer.json "$@"; do
    IFS='=' read -r file sha256 <<<"$file"
    lm_download "$url/$file" "$work/$file" "$sha256" || return
  done

  lm_say "Converting it to GGUF."
  lm_python_with "$work/venv" 'gguf>=0.19,<0.20'
  { "$work/venv/bin/python" "$lm_scripts/convert_to_gguf.py" "$work" "$lm_model.part" >&2 && mv "$lm_model.part" "$lm_model"; } ||
    lm_fail "Could not convert the model. Check the free space, delete $work and run again."
  rm -rf "$work" "$lm_cache/python"
}
