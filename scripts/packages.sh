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
  time x11-apps xauth xdotool xvfb zip zstd
)

ci_packages=(
  ccache clang-19 clang-format-19 clang-tidy-19 flake8 libclang-rt-19-dev mold mypy shellcheck
  desktop-file-utils dpkg-dev file fish mandoc zsh
)

# Installs those of the named packages that are missing. On a system without apt, CMake says what
# it cannot find.
install_missing() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    if ! dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  echo "waka: installing ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "waka: there is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2 ||
    echo "waka: could not refresh every package list; trying with those at hand" >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2
}
