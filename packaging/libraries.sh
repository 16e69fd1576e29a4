# shellcheck shell=bash
# Sourced from the top of the checkout, by the scripts that make self-contained packages. It builds
# static libraries from Debian's source packages, and keeps them in the user's cache folder.
# shellcheck source=scripts/fetch.sh
source scripts/fetch.sh

# shellcheck disable=SC2034 # For the scripts that source this.
library_packages=(
  cmake dpkg-dev fonts-dejavu-core g++ ninja-build pkg-config xz-utils
  catch2 libcli11-dev libstb-dev libtomlplusplus-dev nlohmann-json3-dev retroarch-dev
)

# compile_library NAME FOLDER HEADERS ARGUMENT..., for those that need no configuring. HEADERS and
# the compiler's arguments are patterns within FOLDER.
compile_library() (
  local name=$1 folder=$WAKA_SOURCES/$2 headers=$3 arguments=() argument
  for argument in "${@:4}"; do
    # shellcheck disable=SC2206 # The patterns are to be expanded.
    if [[ $argument == -* ]]; then arguments+=("$argument"); else arguments+=("$folder"/$argument); fi
  done
  # shellcheck disable=SC2086
  (cd "$folder" && cp $headers "$prefix/include")
  mkdir "$work/$name"
  cd "$work/$name" || return
  "$triplet-gcc" -c -O2 -fPIC -fvisibility=hidden -w -I "$prefix/include" "${arguments[@]}"
  "$triplet-ar" rcs "$prefix/lib/lib$name.a" ./*.o
)

# cmake_library SOURCE TARGET OPTION...
cmake_library() {
  cmake -S "$WAKA_SOURCES/$1" -B "$work/$1" -G Ninja "${toolchain[@]}" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_C_FLAGS_RELEASE=-O2 -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib "${@:3}"
  cmake --build "$work/$1" --target "$2"
}

build_compressors() {
  compile_library z zlib 'zlib.h zconf.h' -DHAVE_UNISTD_H '*.c'
  compile_library bz2 bzip2 bzlib.h {blocksort,bzlib,compress,crctable,decompress,huffman,randtable}.c
  compile_library lz4 lz4/lib 'lz4.h lz4hc.h' lz4.c lz4hc.c
  compile_library zstd libzstd/lib 'zstd.h zstd_errors.h' -DZSTD_DISABLE_ASM \
    {common,compress,decompress}/'*.c'
  cmake_library xz-utils liblzma -DCREATE_{LZMA,XZ}_SYMLINKS=OFF
  cmake --install "$work/xz-utils" --component liblzma_Development
}

build_libarchive() {
  # It tries to run one program, to ask if zlib has ZLIB_WINAPI. `false` gives the right answer.
  cmake_library libarchive archive_static -DCMAKE_CROSSCOMPILING_EMULATOR=false \
    -DENABLE_{ACL,CAT,CNG,CPIO,EXPAT,ICONV,LIBB2,LIBXML2,OPENSSL,PCREPOSIX,TAR,TEST,WERROR,XATTR}=OFF
  cp "$WAKA_SOURCES"/libarchive/libarchive/archive{,_entry}.h "$prefix/include"
  cp "$work"/libarchive/libarchive/libarchive*.a "$prefix/lib/libarchive.a"
}

build_media() {
  cp "$WAKA_SOURCES/libpng1.6/scripts/pnglibconf.h.prebuilt" "$prefix/include/pnglibconf.h"
  compile_library png libpng1.6 'png.h pngconf.h' -DPNG_ARM_NEON_OPT=0 \
    png{,error,get,mem,pread,read,rio,rtran,rutil,set,trans,wio,write,wtran,wutil}.c

  mkdir "$prefix/include/speex"
  cp "$WAKA_SOURCES"/speexdsp/include/speex/speexdsp_types.h "$prefix/include/speex"
  sed -E 's/@INCLUDE_STDINT@/#include <stdint.h>/; s/@USIZE(..)@/uint\1_t/; s/@SIZE(..)@/int\1_t/' \
    "$WAKA_SOURCES/speexdsp/include/speex/speexdsp_config_types.h.in" \
    >"$prefix/include/speex/speexdsp_config_types.h"
  cp "$WAKA_SOURCES/speexdsp/include/speex/speex_resampler.h" "$prefix/include/speex"
  compile_library speexdsp speexdsp/libspeexdsp ../include/speex/speex_resampler.h \
    -DFLOATING_POINT -DEXPORT= -ffp-contract=off "-I$prefix/include/speex" resample.c
}

build_sdl() {
  cmake_library libsdl2 install -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF
}

# Links to just these, as the rest of /usr/include is for this system alone.
link_headers() {
  ln -s /usr/include/{CLI,catch2,libretro-common,nlohmann,stb,toml++} "$prefix/include"
}

copy_licences() {
  local name
  for name in "${sources[@]}"; do
    cp "$WAKA_SOURCES/$name/debian/copyright" "$prefix/licences/$name"
  done
}

# build_libraries TRIPLET sets $prefix, and $cmake_options for a build of waka that uses it.
build_libraries() {
  local triplet=$1 toolchain=() work step
  local sources=(bzip2 fmtlib imgui libarchive libpng1.6 libzstd lz4 simdjson speexdsp xz-utils zlib)
  local steps=(build_compressors build_libarchive build_media link_headers copy_licences)
  if [[ $triplet == *mingw* ]]; then
    sources+=(libsdl2)
    steps+=(build_sdl)
  fi
  prefix=$tools_folder/libraries/$triplet-$(cksum <"${BASH_SOURCE[0]}" | cut -d ' ' -f 1)
  case $triplet in
  *mingw*) toolchain=(--toolchain "$PWD/cmake/mingw-w64.cmake") ;;
  aarch64*) toolchain=(--toolchain "$PWD/cmake/linux-arm64.cmake") ;;
  esac
  toolchain+=(-DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix")

  find_sources "${sources[@]}"
  if [[ ! -e $prefix/.complete ]]; then
    echo "waka: building libraries for $triplet; this takes some minutes, once" >&2
    work=$prefix/work
    rm -rf "$prefix"
    mkdir -p "$prefix"/{include,lib,licences,work}
    trap 'echo "waka: a library did not build; see $prefix/log" >&2' EXIT
    for step in "${steps[@]}"; do
      "$step" &>>"$prefix/log"
    done
    trap - EXIT
    rm -rf "$work"
    touch "$prefix/.complete"
  fi
  # shellcheck disable=SC2034 # For the scripts that source this.
  cmake_options=(-G Ninja "${toolchain[@]}" -DWAKA_STATIC_LIBRARIES="$prefix"
    -DWAKA_SOURCES="$WAKA_SOURCES" --log-level=WARNING --no-warn-unused-cli)
}
