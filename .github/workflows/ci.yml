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
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    # The scripts install Debian's packages. Ubuntu has Chromium only as a snap.
    container:
      image: node:22-bookworm
      options: --init
    env:
      OMOK_CORPUS: /corpus
      # A fork has no secrets.
      HAS_CORPUS: ${{ secrets.OMOK_CORPUS_URL != '' }}
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/install openjdk-17-jdk-headless maven
      - uses: actions/cache@v6
        with:
          path: /root/.m2/repository
          key: maven-${{ hashFiles('**/pom.xml') }}
          restore-keys: maven-
      - name: Fetch the outside test data
        if: env.HAS_CORPUS == 'true'
        env:
          CORPUS_URL: ${{ secrets.OMOK_CORPUS_URL }}
        run: |
          mkdir "$OMOK_CORPUS"
          curl --fail --silent --show-error --location "$CORPUS_URL" | tar --extract --gzip --directory "$OMOK_CORPUS"
      - run: .ci/run
        if: env.HAS_CORPUS == 'true'
      - run: .ci/run --without-corpus
        if: env.HAS_CORPUS != 'true'

  native:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: node:22-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v7
      - run: .ci/install maven
      - uses: graalvm/setup-graalvm@v1
        with:
          distribution: graalvm-community
          java-version: "25"
          cache: maven
      - run: .ci/native
      - uses: actions/upload-artifact@v7
        with:
          name: omok-linux-x86-64
          path: |
            cli/target/omok
            server/target/*-runner
