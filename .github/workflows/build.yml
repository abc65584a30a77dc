# This workflow has not been run, and Coif has never been built on Windows or macOS.
name: Build
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Install what the tests need
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xvfb xauth xdotool locales assimp-testmodels
          sudo localedef -i de_DE -f UTF-8 de_DE.UTF-8
      - run: .ci/run
      - run: ./run package
      # Ubuntu lets only root make the mount namespace.
      - run: sudo COIF_CACHE="$HOME/.cache/coif" packaging/linux/check build/coif-*.tar.gz
      - uses: actions/upload-artifact@v4
        with: { name: linux, path: build/coif-*.tar.gz, if-no-files-found: error }

  # Hosted macOS and Windows machines have no real GPU, so the tests that draw are left out.
  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: ./run test --label-exclude 'render|widgets|app'
      - run: ./run package
      - uses: actions/upload-artifact@v4
        with: { name: macos, path: build/coif-*.dmg, if-no-files-found: error }

  windows:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - name: Install the dependencies
        run: |
          source cmake/environment.sh
          coif_packages win-64 >packages.txt
          "$CONDA/Scripts/conda.exe" create --yes --quiet --prefix "$RUNNER_TEMP/env" \
            --override-channels --channel conda-forge --file packages.txt
      - name: Build, test and package
        shell: cmd
        run: |
          call "%ProgramFiles%\Microsoft Visual Studio\2022\Enterprise\VC\Auxiliary\Build\vcvars64.bat"
          set "COIF_ENV=%RUNNER_TEMP%\env"
          set "PATH=%COIF_ENV%;%COIF_ENV%\Library\bin;%COIF_ENV%\Library\lib;%PATH%"
          cmake --preset release -DCMAKE_CXX_COMPILER=cl -DCOIF_WARNINGS_AS_ERRORS=OFF "-DCMAKE_PREFIX_PATH=%COIF_ENV:\=/%/Library" || exit /b 1
          cmake --build --preset release || exit /b 1
          ctest --preset release --label-exclude "render|widgets|app" || exit /b 1
          python packaging\package.py --environment "%COIF_ENV%" --build build
      - uses: actions/upload-artifact@v4
        with: { name: windows, path: build/coif-*.zip, if-no-files-found: error }
