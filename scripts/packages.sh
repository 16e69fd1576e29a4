# shellcheck shell=bash
# Sourced by ./run, ./check and .ci/run: the Debian packages that each needs, and how to get them.
# shellcheck disable=SC2034 # The lists are used by those scripts.

build_packages=(
  g++ cmake fonts-dejavu-core ninja-build pkg-config
  libarchive-dev libcli11-dev libfmt-dev libimgui-dev libpng-dev libsdl2-dev libsimdjson-dev
  libspeexdsp-dev libstb-dev libtomlplusplus-dev nlohmann-json3-dev zlib1g-dev
)

test_packages=(
  catch2 curl git imagemagick libz80ex-dev mame p7zip-full pasmo python3 retroarch retroarch-dev
  sdcc time x11-apps xauth xdotool xvfb zip zstd
)

ci_packages=(
  ccache clang-19 clang-format-19 clang-tidy-19 flake8 libclang-rt-19-dev mold mypy shellcheck
  desktop-file-utils dpkg-dev file fish g++-mingw-w64-x86-64-posix mandoc zsh
)

is_installed() {
  dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Prints a package's version: the installed one, or else the one that apt offers, if it knows.
package_version() {
  if is_installed "$1"; then
    dpkg-query --show --showformat '${Version}\n' "$1"
  else
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^ *Candidate: //p'
  fi | sed -nE '1s/^([0-9]+:)?([0-9.]+).*/\2/p' || true
}

# require_version NAME LEAST FOUND REMEDY. A version that is not known is left to CMake.
require_version() {
  [[ -n $3 && $(printf '%s\n' "$2" "$3" | sort -V | head -n 1) != "$2" ]] || return 0
  echo "waka: the build needs $1 $2 or later, and this system has $3. $4" >&2
  return 1
}

# What is on the PATH, or known to pkg-config, outranks a package.
check_versions() {
  local cmake sdl status=0
  cmake=$(cmake --version 2>/dev/null | sed -nE '1s/^[^0-9]*([0-9.]+).*/\1/p') ||
    cmake=$(package_version cmake)
  sdl=$(pkg-config --modversion sdl2 2>/dev/null) || sdl=$(package_version libsdl2-dev)
  require_version CMake 3.24 "$cmake" "Put a newer one, from cmake.org, on the PATH." || status=1
  grep -qsx 'WAKA_DESKTOP:BOOL=OFF' "${BASH_SOURCE[0]%/*}/../build/CMakeCache.txt" ||
    require_version SDL2 2.26 "$sdl" \
      "Install a newer one, or leave out the window: see WAKA_DESKTOP in docs/install.md." ||
    status=1
  return "$status"
}

# Runs an apt-get command, and again for as long as another program holds one of apt's locks, as
# automatic updates do on a new machine. apt's own timeout covers only one of those locks.
when_unlocked() {
  local errors said=
  until { errors=$("$@" 2>&1 >&3); } 3>&2; do
    if [[ $errors != *"Could not get lock"* ]]; then
      echo "$errors" >&2
      return 1
    fi
    [[ -n $said ]] || echo "waka: another program is using apt; waiting for it to finish" >&2
    said=yes
    sleep 2
  done
  [[ -z $errors ]] || echo "$errors" >&2
}

# Prints those of the named packages that are missing. In place of a Dear ImGui that
# cmake/ImGui.cmake does not take come the tools with which it fetches one.
missing_packages() {
  local package version
  for package in "$@"; do
    if [[ $package == libimgui-dev ]] && version=$(package_version "$package") &&
      [[ -n $version && ! $version =~ ^1\.(86|90) ]]; then
      missing_packages git ca-certificates
    elif ! is_installed "$package"; then
      echo "$package"
    fi
  done
}

# Installs those of the named packages that are missing. On a system without apt, CMake says what
# it cannot find.
install_missing() {
  check_versions || return 1
  command -v apt-get >/dev/null || return 0
  local missing apt=(env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get -qq)
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0

  echo "waka: installing ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "waka: there is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  when_unlocked "${apt[@]}" update ||
    echo "waka: could not refresh every package list; trying with those at hand" >&2
  check_versions || return 1 # A new machine may have had no lists until now.
  mapfile -t missing < <(missing_packages "$@")
  when_unlocked "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
}
