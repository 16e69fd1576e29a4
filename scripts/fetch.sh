# shellcheck shell=bash
# Sourced from the top of the checkout. Fetches what apt does not install, into the user's cache.
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

tools_folder=${XDG_CACHE_HOME:-$HOME/.cache}/waka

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

# find_sources NAME... leaves each of these Debian source packages in a folder of its name under
# $WAKA_SOURCES. It asks the system's own mirrors, but keeps its lists apart, so it needs no root and
# changes nothing for apt.
find_sources() {
  export WAKA_SOURCES=${WAKA_SOURCES:-$tools_folder/sources}
  local name missing=()
  for name in "$@"; do
    [[ -d $WAKA_SOURCES/$name ]] || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "waka: unpack the source of each of these in $WAKA_SOURCES: ${missing[*]}" >&2
    return 1
  fi
  echo "waka: fetching the source of ${missing[*]}" >&2
  local release work=$WAKA_SOURCES/.apt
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
    mv "$work/$name"/*/ "$WAKA_SOURCES/$name"
  done
  rm -rf "$work"
}
