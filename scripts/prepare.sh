# Sourced by the other scripts: enters the project, shares one build folder, installs packages.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Building Bevy takes many minutes, so every clone shares one build.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/scurry-up/target}"

# Cargo goes by file times, and would take another clone's newer build for this one's.
if [[ "$(cat "$CARGO_TARGET_DIR/last-clone" 2>/dev/null)" != "$PWD" ]]; then
  touch src/main.rs tests/*.rs tests/*/main.rs
  mkdir -p "$CARGO_TARGET_DIR"
  echo "$PWD" >"$CARGO_TARGET_DIR/last-clone"
fi

game_packages=(
  gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev
  libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libvulkan1 mesa-vulkan-drivers
)

install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so nothing is installed. On Linux you need the likes of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if [[ "$(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null)" != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0

  echo "Installing the missing system packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
}

# Only the page's tests and checks need Node. The game builds without it.
install_browser_tools() {
  command -v npm >/dev/null || install_missing nodejs npm
  if [[ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]]; then
    npm ci --prefix tests/browser --ignore-scripts --no-audit --no-fund
  fi
}
