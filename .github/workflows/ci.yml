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
    # Debian, since .ci/run installs packages that Ubuntu lacks, such as firefox-esr.
    container:
      image: node:${{ matrix.node }}-bookworm
      # Browsers need more shared memory than a container's 64 MB.
      options: --shm-size=2g
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19", "22", "24"]
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  start-up:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - run: npm run setup
      - run: npx --yes pnpm@12.31.0 run release
      - run: npx --yes pnpm@12.31.0 run test:release

  docker:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - run: npm run setup
      - run: npx --yes pnpm@12.31.0 run release
      - run: docker build --tag ladders .
      - run: docker run --detach --name ladders --publish 127.0.0.1:3000:3000 ladders
      - run: curl --fail --retry 60 --retry-delay 1 --retry-all-errors http://127.0.0.1:3000/healthz
      - run: npx --yes pnpm@12.31.0 run test:release http://127.0.0.1:3000
      - if: failure()
        run: docker logs ladders
