# Sourced by the scripts that drive the real window: builds the game with its rig.

source "$(dirname "${BASH_SOURCE[0]}")/prepare.sh"
install_missing "${game_packages[@]}" xvfb xauth
cargo build --locked --features rig

scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
# A copy, since the next plain build replaces the binary.
cp "$CARGO_TARGET_DIR/debug/scurry-up" "$scratch/"

# rig WIDTH HEIGHT ARGUMENTS…, on a display of its own, and in the player's folder $home or a new one.
rig() {
  local factor="${WINIT_X11_SCALE_FACTOR:-1}"
  SCURRY_UP_HOME="${home:-$(mktemp -d -p "$scratch")}" WAYLAND_DISPLAY= xvfb-run -a -s "-screen 0 $1x$2x24" \
    "$scratch/scurry-up" rig --width "$(($1 / factor))" --height "$(($2 / factor))" "${@:3}" \
    2> >(grep -v XDG_RUNTIME_DIR >&2)
}
