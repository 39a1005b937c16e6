# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and nothing when all is there.

fail() {
  echo "plenum: $*" >&2
  exit 1
}

need_command() {
  command -v "$1" >/dev/null || fail "$1 is not installed. Get it from $2"
}

# need_version NAME FOUND REQUIRED FIX, with versions such as 1.100
need_version() {
  [ "$(printf '%s\n' "$2" "$3" | sort -t . -k 1,1n -k 2,2n | head -n 1)" = "$3" ] ||
    fail "$1 $3 or newer is needed, and this is $2. $4"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Takes the package names for apt, for dnf and for pacman.
install_packages() {
  local apt=$1 dnf=$2 pacman=$3
  # shellcheck disable=SC2086 # Each list is meant to split into names.
  if command -v apt-get >/dev/null; then
    echo "Installing: $apt" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $apt >&2
  elif command -v dnf >/dev/null; then
    as_root dnf install -y $dnf >&2
  elif command -v pacman >/dev/null; then
    as_root pacman -S --needed --noconfirm $pacman >&2
  else
    fail "Install this system's equivalent of these Debian packages, then try again: $apt"
  fi
}

is_linux() {
  [ "$(uname -s)" = Linux ]
}

prepare_compiler() {
  need_command cargo https://rustup.rs
  need_version Rust "$(rustc --version | cut -d ' ' -f 2)" 1.100 "Run: rustup update stable"
  if is_linux && ! { command -v cc && command -v make && command -v pkg-config; } >/dev/null; then
    install_packages "build-essential pkg-config" "gcc make pkgconf-pkg-config" "base-devel"
  elif [ "$(uname -s)" = Darwin ] && ! xcode-select -p >/dev/null 2>&1; then
    fail "Apple's command line tools are missing. Run: xcode-select --install"
  fi
}

prepare_window() {
  prepare_compiler
  need_command npm https://nodejs.org
  need_version Node "$(node -p process.versions.node)" 26 "Get it from https://nodejs.org"
  if is_linux && ! pkg-config --exists webkit2gtk-4.1 dbus-1; then
    install_packages "libwebkit2gtk-4.1-dev libdbus-1-dev" "webkit2gtk4.1-devel dbus-devel" "webkit2gtk-4.1 dbus"
  fi
  if is_linux && { ! command -v fc-list >/dev/null || [ -z "$(fc-list :lang=zh-cn)" ]; }; then
    install_packages "fontconfig fonts-noto-cjk" "google-noto-sans-cjk-fonts" "noto-fonts-cjk"
  fi
  if [ ! ui/node_modules/.package-lock.json -nt ui/package-lock.json ]; then
    npm --prefix ui ci >&2
  fi
  # The window embeds this, and building it again would relink the window for nothing.
  if [ ! -f ui/dist/index.html ] || [ -n "$(find ui -name node_modules -prune -o -name dist -prune -o -type f -newer ui/dist/index.html -print)" ]; then
    npm --prefix ui run build >&2
  fi
}

prepare_git() {
  command -v git >/dev/null || install_packages git git git
}

prepare_window_tests() {
  if ! { command -v WebKitWebDriver && command -v xvfb-run && command -v xauth; } >/dev/null; then
    install_packages "webkit2gtk-driver xvfb xauth" "webkitgtk6.0 xorg-x11-server-Xvfb xorg-x11-xauth" "webkitgtk-6.0 xorg-server-xvfb xorg-xauth"
  fi
}

prepare_keyring_tests() {
  if ! { command -v gnome-keyring-daemon && command -v dbus-daemon && command -v dbus-send; } >/dev/null; then
    install_packages "gnome-keyring dbus" "gnome-keyring dbus-daemon dbus-tools" "gnome-keyring dbus"
  fi
}

# Exports TEST_PI_PATH: the folders of the real pi and of Node.
prepare_pi_tests() {
  local version=1.12.0
  local folder=${PLENUM_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/plenum}/pi-$version
  if [ ! -f "$folder/.complete" ]; then
    npm install --prefix "$folder" --ignore-scripts "@earendil-works/pi-coding-agent@$version" >&2
    touch "$folder/.complete"
  fi
  TEST_PI_PATH=$folder/node_modules/.bin:$(dirname "$(command -v node)")
  export TEST_PI_PATH
}
