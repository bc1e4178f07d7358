#!/bin/bash
# Runs the library on CPUs other than this one, under qemu-user.
#
#   checks/emulated.sh old-x86   the tier that each older CPU gets, and its results
#   checks/emulated.sh aarch64   the fields' tests, first calls, and the leak check of PMULL
#   checks/emulated.sh i686      the fields' tests and first calls
#   checks/emulated.sh avx512    first calls and the leak check, under the emulator $AVX512_RUNNER
#
# ECDH_CURVES  the curves to compile (default, and the least: K163,B233,P521,E521)
# FEATURES     features of `checks` on x86-64, to reuse another build
# CROSS_TESTS  the options that choose packages for `cargo test` (default: the fields)
#
# The cross targets need their standard library (`rustup target add`), and Debian's
# gcc-aarch64-linux-gnu or gcc-i686-linux-gnu.
set -euo pipefail
cd "$(dirname "$0")/.."
export ECDH_CURVES=${ECDH_CURVES-K163,B233,P521,E521}

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -cpu neoverse-n1 -L /usr/aarch64-linux-gnu"
export CARGO_TARGET_I686_UNKNOWN_LINUX_GNU_LINKER=i686-linux-gnu-gcc
export CARGO_TARGET_I686_UNKNOWN_LINUX_GNU_RUNNER="qemu-i386 -L /usr/i686-linux-gnu"

# Runs the program `checks` under the emulator that the first argument names.
emulate() {
    local runner="target.x86_64-unknown-linux-gnu.runner='$1'"
    cargo run --quiet --release --config "$runner" -p checks ${FEATURES:+--features "$FEATURES"} -- "${@:2}"
}

# Runs the tests of a target, and checks that it picks the tiers named.
cross() {
    # shellcheck disable=SC2086
    cargo test --quiet --target "$1" --lib --tests ${CROSS_TESTS:--p ec-core -p gf2m -p fp521}
    cargo run --quiet --release --target "$1" -p checks -- dispatch "${@:2}"
}

case ${1:-} in
old-x86)
    emulate "qemu-x86_64 -cpu qemu64" dispatch K163 B233 P521 E521 portable 64-bit
    emulate "qemu-x86_64 -cpu core2duo" dispatch K163 B233 P521 SSSE3 64-bit
    emulate "qemu-x86_64 -cpu Westmere" dispatch K163 B233 P521 PCLMUL 64-bit
    # Haswell has AVX2 for the prime field, but lacks VPCLMULQDQ for the binary ones.
    emulate "qemu-x86_64 -cpu Haswell,check=off" dispatch K163 B233 PCLMUL
    emulate "qemu-x86_64 -cpu Haswell,check=off" dispatch P521 E521 AVX2
    ;;
aarch64)
    cross aarch64-unknown-linux-gnu PMULL 64-bit
    cargo test --quiet --target aarch64-unknown-linux-gnu -p tracer --test planted
    cargo run --quiet --release --target aarch64-unknown-linux-gnu -p checks -- leaks PMULL 64-bit
    ;;
i686)
    cross i686-unknown-linux-gnu portable 32-bit
    ;;
avx512)
    : "${AVX512_RUNNER:?must name a command that runs a program on an emulated CPU, such as sde64 -tgl --}"
    emulate "$AVX512_RUNNER" dispatch K163 B233 P521 E521 AVX-512
    emulate "$AVX512_RUNNER" leaks K163 B233 P521 E521 AVX-512 keygen ecdh
    ;;
*)
    sed -n '2,/^set/s/^# \?//p' "$0" >&2
    exit 2
    ;;
esac
