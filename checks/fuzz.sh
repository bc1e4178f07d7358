#!/bin/bash
# Runs fuzz targets from a generated seed corpus. Needs cargo-fuzz and OpenSSL's headers.
#
#   checks/fuzz.sh SECONDS [TARGET]...    each target, or all, for that long
#
# ECDH_CURVES  the curves to compile (default: all); it must hold a binary and a prime one
# FEATURES     `methods` adds the papers' multiplications to the target `points`
# SANITIZER    none (default), or address with RUSTUP_TOOLCHAIN=nightly
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:?usage: checks/fuzz.sh SECONDS [TARGET]...}
shift
# shellcheck disable=SC2046
(($#)) || set -- $(cargo fuzz list)

cargo run --quiet --release -p harness --example seed_corpus -- "$@"
# Constant-time code has no comparisons worth tracing, and tracing slows the model.
options=(--sanitizer "${SANITIZER:-none}" --no-trace-compares --codegen-units 16)
[[ -z ${FEATURES:-} ]] || options+=(--features "$FEATURES")
for target; do
    echo "Fuzzing $target for $seconds s"
    cargo fuzz run "${options[@]}" "$target" -- -max_total_time="$seconds" -max_len=1024 \
        -len_control=0 -verbosity=0 -print_final_stats=1
done
