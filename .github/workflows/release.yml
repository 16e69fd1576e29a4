# NOT YET RUN. docs/install.md says what has been tested on each platform; on macOS, nothing has.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --privileged # For the mounts of a debootstrap.
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { trial: windows, package: "*-windows-x64.zip" }
          - { trial: arm64, package: "*-linux-arm64-headless.tar.gz" }
          - { trial: debian-12, package: "*-linux-x64.tar.gz" }
          - { trial: debian-13 }
          - { trial: editor, package: "*.vsix" }
    steps:
      - name: Install Git
        run: |
          apt-get update -qq && apt-get install -qq --yes bzip2 ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"

      - uses: actions/checkout@v4

      - uses: mamba-org/setup-micromamba@v2
        if: matrix.trial == 'editor'
        with:
          init-shell: none

      - name: Build the package, and try it
        run: .ci/trials ${{ matrix.trial }}

      - uses: actions/upload-artifact@v4
        if: matrix.package
        with:
          name: ${{ matrix.trial }}
          path: build/packages/${{ matrix.package }}
          if-no-files-found: error

  deb:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - name: Install Git
        run: apt-get update -qq && apt-get install -qq --yes ca-certificates dpkg-dev file git retroarch-dev

      - uses: actions/checkout@v4

      - name: Build the .deb
        run: |
          ./run --version
          cmake --build build
          cpack --config build/CPackConfig.cmake -G DEB -B build/packages

      - uses: actions/upload-artifact@v4
        with:
          name: deb
          path: build/packages/*.deb
          if-no-files-found: error

  # The tarball needs the same libraries from Homebrew. The C++ libraries are CMake's pinned ones.
  macos:
    runs-on: macos-15
    timeout-minutes: 60
    continue-on-error: true
    steps:
      - uses: actions/checkout@v4

      - name: Install the libraries
        run: brew install libarchive libpng ninja pkgconf sdl2 speexdsp

      - name: Build the tarball
        run: |
          cmake -S . -B build -G Ninja -DWAKA_TESTS=OFF -DWAKA_PLATFORM=macos-arm64 \
            -DCMAKE_PREFIX_PATH="$(brew --prefix libarchive)"
          cmake --build build
          cpack --config build/CPackConfig.cmake -G TGZ -B build/packages

      - name: Verify a replay from Linux
        run: build/waka run --replay tests/history/fixtures/glimmer-v1.replay --json

      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/*.tar.gz
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [packages, deb, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true

      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd packages && sha256sum -- * >../SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" packages/* SHA256SUMS
