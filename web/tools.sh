# shellcheck shell=bash
# Sourced by the other scripts here, from the top of the checkout. Finds or installs the tools that
# build the site. What it installs is kept in the user's cache folder.
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

tools_folder=${XDG_CACHE_HOME:-$HOME/.cache}/waka
# shellcheck disable=SC2034 # For the scripts that source this.
web_packages=(cmake ninja-build python3 dpkg-dev xz-utils libfmt-dev libstb-dev libtomlplusplus-dev)
# shellcheck disable=SC2034
browser_packages=(chromium clang-19 clang-tidy-19 fonts-dejavu-core p7zip-full zip zstd)
# Debian's source packages, which are compiled to WebAssembly.
web_libraries=(zlib libarchive xz-utils bzip2 libzstd lz4)

# Whether the program is on PATH, and its --version is at least the one given.
has_version() {
  local found
  found=$("$1" --version 2>/dev/null | grep -oE '[0-9]+\.[0-9]+\.[0-9]+' | head -1) || return 1
  printf '%s\n' "$2" "$found" | sort --version-sort --check=quiet
}

# from_conda_forge NAME=VERSION WHAT installs the package in the folder NAME, unless it is there.
from_conda_forge() {
  local folder=$tools_folder/${1%%=*}
  [[ ! -e $folder/.complete ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "waka: this needs $2. Provide that; or install micromamba" \
      "(https://mamba.readthedocs.io), with which this script fetches it" >&2
    return 1
  fi
  echo "waka: installing $1 from conda-forge in $folder" >&2
  micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$1"
  touch "$folder/.complete"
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

# Leaves each library's source in a folder of its name under $WAKA_WEB_SOURCES. It asks the system's
# own mirrors, but keeps its lists apart, so it needs no root and changes nothing for apt.
find_sources() {
  export WAKA_WEB_SOURCES=${WAKA_WEB_SOURCES:-$tools_folder/sources}
  local name missing=()
  for name in "${web_libraries[@]}"; do
    [[ -d $WAKA_WEB_SOURCES/$name ]] || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "waka: unpack the source of each of these in $WAKA_WEB_SOURCES: ${missing[*]}" >&2
    return 1
  fi
  echo "waka: fetching the source of ${missing[*]}" >&2
  local release work=$WAKA_WEB_SOURCES/.apt
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  rm -rf "$work"
  mkdir -p "$work/lists/partial"
  # shellcheck disable=SC2016 # These are apt's variables.
  apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' |
    sed -nE "s/^(.* $release(-updates|-security)? main)$/deb-src \1/p" |
    sort -u >"$work/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update >&2 || echo "waka: could not list every source; trying with the rest" >&2
  for name in "${missing[@]}"; do
    mkdir "$work/$name"
    # A mirror may list a security update whose source it does not hold.
    (cd "$work/$name" && {
      "${apt[@]}" source --only-source "$name" 2>/dev/null ||
        "${apt[@]}" source --only-source "$name/$release"
    } >/dev/null)
    mv "$work/$name"/*/ "$WAKA_WEB_SOURCES/$name"
  done
  rm -rf "$work"
}

# install_node_modules FOLDER [NPM_OPTION...]
install_node_modules() {
  [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] ||
    npm --prefix "$1" ci --no-audit --no-fund --loglevel=error "${@:2}"
}
