name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: swift:6.3-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          # The checks of the last release unpack it from history.
          fetch-depth: 0
      - name: Let git read the checkout, which another user than the container's root owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Install make
        run: apt-get update -qq && apt-get install -y -qq make
      - name: Install micromamba, which installs the linters
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          generate-run-shell: false
      - name: Lint, build and test
        run: .ci/run

  apple:
    strategy:
      fail-fast: false
      matrix:
        # Their default Xcodes are 16 and 26.
        runner: [macos-15, macos-26]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - name: Build the Mac app with nothing else installed
        run: swift build --product StaybnbDesktop
      - name: Build the app for Mac and iOS, and run its UI test
        run: make test-app
      - name: Keep the UI test's recording
        if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: ui-test-${{ matrix.runner }}
          path: .build/xcode/Logs/Test
          include-hidden-files: true
          if-no-files-found: ignore
