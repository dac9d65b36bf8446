# shellcheck shell=bash disable=SC2154
# The round that every packaged game must play. Source common.sh first.
# shellcheck source=scripts/desktop.sh
source "$root/scripts/desktop.sh"

# play_round COMMAND...: plays in the present folder with real key presses, quits, and checks that
# the score was saved. Call start_desktop first.
play_round() {
  # The only free cells lie ahead, so the snake cannot miss its first food.
  printf '%s\n' 'Allée' '########' '#.>....#' '########' '########' >allée.txt
  start_game timeout 300 "$@" --level allée.txt --seed 1
  xdotool windowactivate --sync "$window" key Right
  await "$game" grep '"over"' "$scratch/trace" || fail "The round did not end."
  xdotool key ctrl+q
  wait "$game" || fail "The game failed: $(<"$scratch/errors")"
  "$@" scores | grep -A 2 'Allée' || fail "The score was not saved."
}
