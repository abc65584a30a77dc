# Sourced by ./run and the scripts in .ci. Defines COIF_ENV and the coif_ functions.
# It keeps to bash 3.2, which is what macOS has.
#
#   COIF_CACHE            holds the environment and the caches (default: ~/.cache/coif)
#   COIF_MICROMAMBA_URL   a mirror of the micromamba release; the checksums still apply

coif_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
coif_cache=${COIF_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/coif}
[[ $coif_cache == /* ]] || coif_cache=$PWD/$coif_cache
COIF_ENV=$coif_cache/env

# Written last, so an environment without it is one whose installation was interrupted.
coif_stamp=$COIF_ENV/coif-packages.txt

coif_fail() {
    echo "run: $*" >&2
    exit 1
}

coif_platform() {
    case "$(uname -s) $(uname -m)" in
    "Linux x86_64") echo linux-64 ;;
    "Linux aarch64") echo linux-aarch64 ;;
    "Darwin x86_64") echo osx-64 ;;
    "Darwin arm64") echo osx-arm64 ;;
    *) coif_fail "this script is for Linux and macOS; on $(uname -sm), build with CMake's presets." ;;
    esac
}

# This platform's packages from environment.yml, one a line. They are passed to the installer by name
# because conda, mamba and micromamba do not read selectors alike.
coif_packages() {
    awk -v platform="$1" '
        { sub(/\r$/, "") }
        /^[a-z]/ { listed = /^dependencies:/ }
        listed && $1 == "-" {
            selector = match($0, /# *\[[a-z0-9-]+\]/) ? substr($0, RSTART, RLENGTH) : ""
            gsub(/[][# ]/, "", selector)
            if (selector == "" || index(platform, selector) == 1) print $2
        }' "$coif_root/environment.yml"
}

# Holds a lock on the file until the calling subshell and its children end, however they end.
coif_lock() {
    mkdir -p "$(dirname "$1")"
    exec 9>>"$1"
    if command -v flock >/dev/null; then
        flock -n 9 || { echo "Waiting for another ./run to finish..." && flock 9; }
    else
        perl -e 'open(my $file, ">&=", 9) or die $!; flock($file, 2) or die $!'
    fi
}

coif_sha256() {
    if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$1" | cut -d ' ' -f 1
}

coif_fetch_micromamba() {
    local platform=$1 program=$2 expected
    local url=${COIF_MICROMAMBA_URL:-https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0}
    url=$url/micromamba-$platform
    case $platform in
    linux-64) expected=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3 ;;
    linux-aarch64) expected=9f93b974adcb4d166996af969b6cd371287d1a3e52733704727884d9b74cb7a7 ;;
    osx-64) expected=1e71054bb3ac9a076e21f7ec48acfef536f9b3f1408f371a942784bf5ef83d8a ;;
    osx-arm64) expected=ec2a072f028e1a7cf20f3e2e74d5a8127cf5a5f27636375b5359811565f4e5be ;;
    esac
    [[ -x $program && $(coif_sha256 "$program") == "$expected" ]] && return

    echo "Fetching $url"
    if command -v curl >/dev/null; then
        curl --fail --silent --show-error --location --retry 3 --connect-timeout 30 --output "$program.part" "$url"
    else
        wget --quiet --output-document "$program.part" "$url"
    fi || coif_fail "micromamba could not be fetched with curl or wget. Install it, mamba or conda, and run again."
    if [[ $(coif_sha256 "$program.part") != "$expected" ]]; then
        rm -f "$program.part"
        coif_fail "$url does not have the expected checksum, so it was not run."
    fi
    chmod +x "$program.part"
    mv "$program.part" "$program"
}

coif_install() {
    local platform=$1 packages=$2 installer
    if ! installer=$(type -P micromamba || type -P mamba || type -P conda); then
        # Shell integration makes functions of these, which scripts do not see, and exports their paths.
        installer=${MAMBA_EXE:-${CONDA_EXE:-}}
    fi
    if [[ ! -x $installer ]]; then
        installer=$coif_cache/micromamba
        coif_fetch_micromamba "$platform" "$installer"
        export MAMBA_ROOT_PREFIX=$coif_cache/mamba
    fi

    # An environment cannot be made under another name and moved, so the old one steps aside instead.
    local previous=$COIF_ENV.previous
    if [[ -f $coif_stamp ]]; then
        rm -rf "$previous"
        mv "$COIF_ENV" "$previous"
    fi
    rm -rf "$COIF_ENV"
    echo "Installing the dependencies into $COIF_ENV (this takes a few minutes)"
    set -f # $packages is split into words, and a version may hold a star.
    if ! "$installer" create --yes --quiet --prefix "$COIF_ENV" --override-channels --channel conda-forge $packages; then
        rm -rf "$COIF_ENV"
        [[ ! -d $previous ]] || mv "$previous" "$COIF_ENV"
        coif_fail "$installer could not install the packages of environment.yml."
    fi
    echo "$packages" >"$coif_stamp"
    rm -rf "$previous"
}

# Makes the environment match environment.yml.
coif_prepare() (
    platform=$(coif_platform)
    packages=$(coif_packages "$platform")
    coif_lock "$coif_cache/env.lock"
    [[ -f $coif_stamp && $(<"$coif_stamp") == "$packages" ]] || coif_install "$platform" "$packages"
)

# coif_configure PRESET FOLDER
# Configures afresh when the checkout, the options or the environment are not those of the last time.
coif_configure() {
    local preset=$1 folder=$2
    local compiler=/usr/bin/c++ stamp=$folder/coif-configured.txt
    [[ $(uname -s) != Linux ]] || compiler=$COIF_ENV/bin/$(uname -m)-conda-linux-gnu-g++
    # The environment has the sanitizers' runtime for Clang, which the fuzzer uses too.
    [[ $(uname -s) != Linux || $preset != sanitize ]] || compiler=$(echo "$COIF_ENV"/bin/clang++-[0-9]*)
    local options=(
        "-DCMAKE_PREFIX_PATH=$COIF_ENV"
        "-DCMAKE_CXX_COMPILER=$compiler"
        "-DCMAKE_CXX_COMPILER_LAUNCHER=$COIF_ENV/bin/ccache"
        "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG"
        "-DCMAKE_BUILD_RPATH=$COIF_ENV/lib"
    )
    local wanted
    wanted=$(printf '%s\n' "$coif_root" "${options[@]}" && cat "$coif_stamp")
    [[ -f $folder/build.ninja && -f $folder/CMakeCache.txt && -f $stamp && $(<"$stamp") == "$wanted" ]] && return

    # Packages keep their files' old dates, so Ninja would not see that a header has changed.
    rm -f "$stamp" "$folder/.ninja_log" "$folder/.ninja_deps"
    cmake --preset "$preset" --fresh --log-level=WARNING "${options[@]}"
    echo "$wanted" >"$stamp"
}

coif_cores() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}

# The test functions that the latest run skipped, one a line, each with its reason. CTest counts them as passed.
coif_skipped_tests() {
    sed -n 's/^SKIP   : /  /p' "$coif_root/build/Testing/Temporary/LastTest.log" 2>/dev/null || true
}

# coif_build TARGET [PRESET]. Prints nothing when there is nothing to do.
coif_build() (
    preset=${2:-release} folder=build${2:+-$2}
    coif_prepare
    cd "$coif_root"
    coif_lock "$folder/run.lock"
    # Those of another activated environment would mix its libraries with ours.
    unset CXXFLAGS CPPFLAGS LDFLAGS CMAKE_PREFIX_PATH
    export PATH=$COIF_ENV/bin:$PATH
    # With paths relative to the checkout, a checkout in another folder hits the same cache.
    export CCACHE_DIR=$coif_cache/ccache CCACHE_BASEDIR=$coif_root CCACHE_NOHASHDIR=1
    # Without these, ccache passes over every file that uses a precompiled header.
    export CCACHE_SLOPPINESS=pch_defines,time_macros
    # ccache hashes the locale too.
    unset LC_ALL LC_CTYPE LC_MESSAGES
    [[ $(uname -s) != Linux ]] || export LANG=C.UTF-8
    coif_configure "$preset" "$folder"
    cmake --build --preset "$preset" --parallel "$(coif_cores)" --target "$1" |
        { grep --line-buffered -v -e 'Re-checking globbed directories' -e '^ninja: no work to do' || true; }
)
