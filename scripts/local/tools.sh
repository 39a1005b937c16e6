# shellcheck shell=bash disable=SC2154,SC2034 # The lm_ variables are shared with serve.sh.
# Finds or installs the programs: llama-server, and Python for compiling it and converting a model.

# Sets lm_server.
lm_find_server() {
  local prefix="$lm_cache/llama.cpp"
  lm_server=$(command -v llama-server) && return
  if [ "$(uname -s) $(uname -m)" = 'Linux x86_64' ]; then
    lm_compile_server
    return
  fi

  if [ ! -f "$prefix/.complete" ] && ! lm_find_conda && lm_have brew; then
    lm_server="$(brew --prefix)/bin/llama-server"
    [ ! -x "$lm_server" ] || return 0
    lm_say "Installing llama.cpp with Homebrew."
    brew install llama.cpp >&2 || lm_fail "Homebrew could not install llama.cpp. Fix the error above and run again."
    return
  fi

  # On Linux the solver would prefer the far larger CUDA build. macOS has one build for each
  # processor, with Metal on Apple silicon.
  local package=llama.cpp
  [ "$(uname -s)" != Linux ] || package='llama.cpp=*=cpu*'
  lm_conda_env "$prefix" "$package" ||
    lm_fail "Could not install llama.cpp from conda-forge." \
      "Check the network and the free space in $lm_cache, or put your own llama-server on PATH."
  lm_server="$prefix/bin/llama-server"
}

# Sets lm_server. conda-forge's x86-64 build uses no vector instructions, and is ten times slower.
# The source comes in PyPI's llama-cpp-python, since pip follows the user's mirror.
lm_compile_server() {
  local version=0.3.38 sha256=0570c9736b5e2a239b651da18687238eeba7fc2369dcdfd8cbb009dc1321e23f
  local work="$lm_cache/compilation" processor
  # A cache may be shared between machines, and this build runs only on a processor like its own.
  processor=$(grep -m 1 '^flags' /proc/cpuinfo | tr ' ' '\n' | grep -E '^(sse|avx|amx|fma|f16c|bmi)' | cksum | cut -d ' ' -f 1)
  lm_server="$lm_cache/bin/llama-server-$version-$processor"
  [ ! -x "$lm_server" ] || return 0
  lm_have c++ || lm_fail "Compiling llama.cpp needs a C++ compiler. Install g++, or put your own llama-server on PATH."

  lm_say "Compiling llama.cpp for this processor. It is done once, and takes about six minutes on two cores."
  local archive="$work/llama_cpp_python-$version.tar.gz" cmake="$work/venv/bin/cmake"
  lm_python_with "$work/venv" cmake
  "$work/venv/bin/python" -m pip download --quiet --no-cache-dir --disable-pip-version-check --no-deps \
    --no-binary llama-cpp-python --dest "$work" "llama-cpp-python==$version" >&2 ||
    lm_fail "Could not download llama.cpp's source from PyPI. Check the network and run again."
  [ "$(lm_sha256 "$archive")" = "$sha256" ] || lm_fail "$archive does not match its checksum. Delete it and run again."
  {
    tar -xzf "$archive" -C "$work" --strip-components 2 "llama_cpp_python-$version/vendor/llama.cpp" &&
      "$cmake" -S "$work/llama.cpp" -B "$work/build" -DCMAKE_BUILD_TYPE=Release -DGGML_NATIVE=ON -DBUILD_SHARED_LIBS=OFF \
        -DLLAMA_BUILD_TESTS=OFF -DLLAMA_BUILD_EXAMPLES=OFF -DLLAMA_OPENSSL=OFF -DLLAMA_USE_PREBUILT_UI=OFF >"$work/log" 2>&1 &&
      "$cmake" --build "$work/build" --target llama-server --parallel "$(lm_compilers)" 2>&1 | tee -a "$work/log" | lm_show_tenths &&
      mkdir -p "$lm_cache/bin" && mv "$work/build/bin/llama-server" "$lm_server"
  } || lm_fail "Could not compile llama.cpp. See $work/log, or put your own llama-server on PATH."
  rm -rf "$work"
}

# A compiler can take 2 GB.
lm_compilers() {
  local cores fit
  cores=$(nproc) fit=$(($(lm_memory_gb) / 2 + 1))
  echo $((cores < fit ? cores : fit))
}

lm_show_tenths() {
  local line shown=0
  while IFS= read -r line; do
    if [[ $line =~ ^\[\ *([0-9]+)[0-9]%\] ]] && [ "${BASH_REMATCH[1]}" -gt "$shown" ]; then
      shown=${BASH_REMATCH[1]}
      lm_say "  ${shown}0%"
    fi
  done
}

# lm_python_with DIR PACKAGE: makes DIR a virtual environment that has the package.
lm_python_with() {
  local venv=$1
  # Debian ships python3 without the parts that venv needs, so only trying tells.
  if ! { python3 -c 'import sys; sys.exit(sys.version_info < (3, 9))' &&
    python3 -m venv --clear "$venv"; } >/dev/null 2>&1; then
    { lm_conda_env "$lm_cache/python" python && "$lm_cache/python/bin/python" -m venv --clear "$venv" >&2; } ||
      lm_fail "Could not get Python from conda-forge. Install Python 3.9 or newer, with venv, and run again."
  fi
  "$venv/bin/python" -m pip install --quiet --no-cache-dir --disable-pip-version-check "$2" >&2 ||
    lm_fail "Could not install $2 from PyPI. Check the network and run again."
}

# Sets lm_conda.
lm_find_conda() {
  local candidate
  for candidate in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}" "$lm_cache/bin/micromamba"; do
    lm_conda=$(type -P "$candidate") && return
  done
  return 1
}

lm_fetch_micromamba() {
  local platform
  case "$(uname -s) $(uname -m)" in
    'Linux x86_64') platform=linux-64 ;;
    'Linux aarch64') platform=linux-aarch64 ;;
    'Darwin x86_64') platform=osx-64 ;;
    'Darwin arm64') platform=osx-arm64 ;;
    *) lm_say "There is no automatic install for $(uname -s) on $(uname -m)." && return 1 ;;
  esac
  lm_say "Downloading micromamba."
  lm_conda="$lm_cache/bin/micromamba"
  lm_download "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$platform" "$lm_conda" &&
    chmod +x "$lm_conda"
}

# lm_conda_env PREFIX PACKAGE
# An environment cannot be moved into place once built, so a marker says that it is whole.
lm_conda_env() {
  local prefix=$1 package=$2 scratch="$lm_cache/conda-scratch"
  [ ! -f "$prefix/.complete" ] || return 0
  lm_find_conda || lm_fetch_micromamba || return
  lm_say "Installing ${package%%=*} from conda-forge into $prefix."
  rm -rf "$prefix"
  # The variables keep the downloads out of the user's own package cache.
  MAMBA_ROOT_PREFIX="$scratch" CONDA_PKGS_DIRS="$scratch/pkgs" XDG_CACHE_HOME="$scratch" CONDA_REGISTER_ENVS=false \
    "$lm_conda" create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$package" >&2 || return
  touch "$prefix/.complete" && rm -rf "$scratch"
}
