name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, installer: deb }
          # This image has WiX 3, which JDK 21's jpackage needs.
          - { system: windows-2022, installer: msi }
          - { system: macos-15, installer: dmg }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          # Not 17, whose jpackage would put the console launcher in Windows' Start menu.
          java-version: 21
          cache: maven
      - name: Run every check and test
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Run the Java checks and the tests
        if: runner.os != 'Linux'
        run: mvn --batch-mode --no-transfer-progress verify
      - name: Install what a .deb needs
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y fakeroot binutils libgtk-3-0
      - name: Build the installer
        run: mvn --batch-mode --no-transfer-progress -Pnative -Dquick -DskipTests package
      - uses: actions/upload-artifact@v7
        with:
          name: searchlight-${{ matrix.installer }}
          path: target/*.${{ matrix.installer }}
          if-no-files-found: error
