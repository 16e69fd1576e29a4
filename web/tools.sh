# shellcheck shell=bash
# Sourced by the other scripts here, from the top of the checkout. Finds or installs the tools that
# build the site. What it installs is kept in the user's cache folder.
# shellcheck source=scripts/fetch.sh
source scripts/fetch.sh

# shellcheck disable=SC2034 # For the scripts that source this.
web_packages=(cmake ninja-build python3 dpkg-dev xz-utils libfmt-dev libstb-dev libtomlplusplus-dev)
# shellcheck disable=SC2034
browser_packages=(chromium clang-19 clang-tidy-19 fonts-dejavu-core p7zip-full zip zstd)
# Debian's source packages, which are compiled to WebAssembly.
# shellcheck disable=SC2034
web_libraries=(zlib libarchive xz-utils bzip2 libzstd lz4)

# Whether the program is on PATH, and its --version is at least the one given.
has_version() {
  local found
  found=$("$1" --version 2>/dev/null | grep -oE '[0-9]+\.[0-9]+\.[0-9]+' | head -1) || return 1
  printf '%s\n' "$2" "$found" | sort --version-sort --check=quiet
}

find_emscripten() {
  if command -v ccache >/dev/null; then
    export EM_COMPILER_WRAPPER=ccache
  fi
  has_version emcc 4.0.0 && return
  from_conda_forge emscripten=4.0.9 "Emscripten 4 or later"
  # The Binaryen that comes with that package is too old for it.
  from_conda_forge binaryen=121 "Emscripten 4 or later"
  export EM_BINARYEN_ROOT=$tools_folder/binaryen
  # Not its bin folder, whose compilers and Python would hide the system's.
  export PATH=$tools_folder/emscripten/lib/emscripten-4.0.9:$PATH
}

find_node() {
  has_version node 20.19.0 && command -v npm >/dev/null && return
  from_conda_forge nodejs=22 "Node.js 20.19 or later, with npm"
  export PATH=$tools_folder/nodejs/bin:$PATH
}

# install_node_modules FOLDER [NPM_OPTION...]
install_node_modules() {
  [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] ||
    npm --prefix "$1" ci --no-audit --no-fund --loglevel=error "${@:2}"
}
