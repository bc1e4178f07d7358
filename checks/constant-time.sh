#!/bin/bash
# Traces the release machine code of every operation on a secret, on each tier of this CPU.
#
#   checks/constant-time.sh [CURVE | TIER | OPERATION]...
#
# ECDH_CURVES  the curves to compile, such as K283,P521 (default: all, which takes minutes a build)
# BUILDS       any of 3, s, 3-lto and s-lto: the opt-level, and fat LTO (default: all four)
# FEATURES     `methods` adds the papers' constant-time methods
#
# To see the source line of a leak, set CARGO_PROFILE_RELEASE_DEBUG=line-tables-only.
set -euo pipefail
cd "$(dirname "$0")/.."

# A checker that finds nothing proves nothing until it has found the planted leaks.
cargo test --quiet -p tracer --test planted

for build in ${BUILDS:-3 s 3-lto s-lto}; do
    echo "Build $build"
    options=(--config "profile.release.opt-level=$([[ $build == s* ]] && echo '"s"' || echo 3)")
    [[ $build != *-lto ]] || options+=(--config profile.release.lto=true)
    cargo run --quiet --release "${options[@]}" -p checks ${FEATURES:+--features "$FEATURES"} -- leaks "$@"
done
