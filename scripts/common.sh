# shellcheck shell=bash disable=SC2034
# What the scripts share: the packages, and how build/ is made. Nothing here writes to stdout.
set -euo pipefail

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

game_packages=(g++ cmake ninja-build libglfw3-dev python3-glad libglm-dev libstb-dev libutfcpp-dev
  fonts-quicksand libcli11-dev nlohmann-json3-dev libfmt-dev libgl-dev
  libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxrandr2 libsdl2-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xvfb openbox xdotool
  libx11-dev libxfixes-dev wmctrl gnome-nibbles)

fail() {
  echo "$*" >&2
  exit 1
}

# as_root COMMAND...: through sudo, unless this is root already.
as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# apt_get VERB [PACKAGE...]: with no questions, and nothing that is only recommended.
apt_get() {
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qy --no-install-recommends \
    -o DPkg::Lock::Timeout=120 "$@"
}

is_installed() {
  [[ $(dpkg-query -W -f '<${db:Status-Status}>' "$1" 2>/dev/null) == *'<installed>'* ]]
}

# need PACKAGE...: installs those that are missing. Without apt, CMake names what it cannot find.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    advice="Install this system's equivalents of these Debian packages: $*"
    command -v cmake >/dev/null || fail "cmake is missing. $advice"
    return
  fi
  local package missing=()
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing missing packages: ${missing[*]}"
  ((EUID == 0)) || command -v sudo >/dev/null ||
    fail "There is no sudo. As root: apt-get install ${missing[*]}"
  # One broken source of packages should not stop an install from the others.
  apt_get update -q || true
  apt_get install "${missing[@]}" || fail "Could not install: ${missing[*]}"
} >&2 </dev/null

# build TARGET [CMAKE OPTION...]: an optimised build. A folder that exists keeps its generator.
build() {
  if command -v ninja >/dev/null; then local -x CMAKE_GENERATOR=Ninja; fi
  cmake -S "$root" -B "$root/build" -DCMAKE_BUILD_TYPE=Release "${@:2}" >/dev/null ||
    fail "The build could not be set up. ${advice-}"
  cmake --build "$root/build" --parallel "$cores" --target "$1"
} >&2 </dev/null
