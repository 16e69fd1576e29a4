name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    env:
      WAKA_TEST_DATA: /tmp/test-data
    steps:
      - name: Install Git
        run: apt-get update -qq && apt-get install -qq --yes ca-certificates git zstd

      - uses: actions/checkout@v4

      - uses: actions/cache@v4
        with:
          path: ${{ env.WAKA_TEST_DATA }}
          key: z80-suites-${{ hashFiles('scripts/z80-suites.txt') }}

      - name: Download the public Z80 suites
        run: scripts/download-z80-suites "$WAKA_TEST_DATA"

      - name: Build and test
        run: ./check

      # ./check would only skip vectors that are missing. This fails.
      - name: Run the Z80 suites
        run: build/waka z80 test "$WAKA_TEST_DATA/z80-suites" --junit z80.xml

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: z80-results
          path: z80.xml
          if-no-files-found: ignore
