name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    # Debian with Node, because .ci/run installs Debian's Chromium.
    container: node:${{ matrix.node }}-bookworm
    steps:
      - uses: actions/checkout@v6
      # The checkout belongs to another user, and one check installs from it by a git URL.
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
