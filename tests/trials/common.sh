# shellcheck shell=bash
# Sourced by each trial, from the top of the checkout.
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
# shellcheck source=tests/packaging/expect.sh
source tests/packaging/expect.sh
shopt -s inherit_errexit

root=$PWD
work=$(mktemp -d)
cleanups=()

clean_up() {
  local cleanup
  for cleanup in "${cleanups[@]}"; do
    "$cleanup" || true
  done
  rm -rf --one-file-system "$work"
}
trap clean_up EXIT

# The newest of build/packages/waka-VERSION-ENDING.
package() {
  printf '%s\n' "$root"/build/packages/waka-*-"$1" | sort --version-sort | tail -n 1
}

# Builds the tarball for x86-64, and unpacks it in $work/linux.
unpack_linux() {
  packaging/linux/build
  mkdir "$work/linux"
  tar -xf "$(package linux-x64.tar.gz)" -C "$work/linux" --strip-components 1
}

# eventually WHAT COMMAND... ends the script unless the command succeeds within a minute.
eventually() {
  local deadline=$((SECONDS + 60))
  until "${@:2}" &>/dev/null; do
    if ((SECONDS > deadline)); then
      echo "FAILED: $1" >&2
      exit 1
    fi
    sleep 0.2
  done
  echo "ok: $1"
}

start_display() {
  Xvfb -displayfd 1 -screen 0 1600x1200x24 -nolisten tcp -noreset >"$work/display" 2>/dev/null &
  display_server=$!
  cleanups+=(stop_display)
  eventually "a display is ready" test -s "$work/display"
  DISPLAY=:$(<"$work/display")
  export DISPLAY
}

stop_display() {
  kill "$display_server"
}

# same_game_as_linux COMMAND... has Linux's waka record a game, in the working folder, and the
# command play it back and play it anew.
same_game_as_linux() {
  local game=(--autopilot rays --seed 3 --until-level 2) linux=$work/linux/bin/waka kind
  "$linux" run "${game[@]}" --record linux.replay --screenshot linux.png --dump-ram linux.ram \
    --wav linux.wav --json >linux.json
  "$@" run --replay linux.replay --screenshot other.png --dump-ram other.ram --wav other.wav
  "$@" run "${game[@]}" --record other.replay --json >other.json
  for kind in png ram wav json replay; do
    expect "a game from x86-64 Linux gives the same $kind" '^$' "$(cmp {linux,other}."$kind" 2>&1)"
  done
}
