# This workflow builds, tests and packages BooMoo on all three systems, each with its own Qt.
name: Build
on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The archive runs wherever glibc is as new as this image's.
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/boomoo_*.deb
            build/BooMoo-*.tar.gz

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: git make
          pacboy: >-
            gcc cmake ninja nsis python qt6-base qt6-svg qt6-tools qt6-translations cli11 nlohmann-json giflib icu
      - name: Build CaDiCaL
        run: |
          git clone --depth 1 --branch rel-2.1.3 https://github.com/arminbiere/cadical "$RUNNER_TEMP/cadical"
          cd "$RUNNER_TEMP/cadical"
          ./configure --quiet
          make -C build -j4 libcadical.a
          cp build/libcadical.a "$MINGW_PREFIX/lib"
          cp src/cadical.hpp "$MINGW_PREFIX/include"
      - run: cmake --preset release
      - run: cmake --build --preset release
      - run: ctest --preset release --parallel 4
      - run: cmake --build --preset release --target packages
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/BooMoo-*

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja qt cadical cli11 nlohmann-json giflib icu4c
      - run: cmake --preset release -DCMAKE_PREFIX_PATH="$(brew --prefix qt);$(brew --prefix icu4c)"
      - run: cmake --build --preset release
      - run: ctest --preset release --parallel 3
      - run: cmake --build --preset release --target packages
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/BooMoo-*.dmg
