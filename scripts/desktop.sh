# shellcheck shell=bash
# A desktop and player's folders of a script's own, all gone when it exits. Source common.sh first.

# start_desktop WxH: sets DISPLAY, and `scratch` to a temporary folder.
start_desktop() {
  need xvfb openbox xdotool
  scratch=$(mktemp -d)
  trap stop_desktop EXIT
  export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache
  export SDL_AUDIODRIVER=dummy
  unset WAYLAND_DISPLAY

  Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 "$1x24" >"$scratch/display" 2>/dev/null &
  await $! test -s "$scratch/display" || fail "Xvfb did not start."
  DISPLAY=:$(<"$scratch/display")
  export DISPLAY
  openbox --sm-disable --startup "touch '$scratch/managed'" &>/dev/null &
  await $! test -e "$scratch/managed" || fail "openbox did not start."
}

# The newest first, so that no program loses its display.
stop_desktop() {
  local job
  for job in $(jobs -p | tac); do
    kill "$job" 2>/dev/null || true
    wait "$job" || true
  done
  rm -rf "$scratch"
}

# await PID COMMAND...: waits for the command to succeed, for as long as that process lives.
await() {
  until "${@:2}"; do
    kill -0 "$1" 2>/dev/null || return 1
    sleep 0.05
  done
}

# start_game EXECUTABLE [ARGS]: sets `game` to its process and `window` to its window.
# shellcheck disable=SC2034
start_game() {
  rm -f "$scratch/trace"
  "$@" --trace "$scratch/trace" 2>"$scratch/errors" &
  game=$!
  await "$game" test -s "$scratch/trace" || fail "The game did not start: $(<"$scratch/errors")"
  window=$(xdotool search --sync --onlyvisible --class snake3d)
}
