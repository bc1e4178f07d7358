#!/bin/bash
# Builds that users may ask for.
#
#   checks/builds.sh features      each feature of each library crate alone, and none
#   checks/builds.sh bare TARGET   a program's worth of code without `std` or `alloc`, for a
#                                  target such as wasm32-unknown-unknown or thumbv7em-none-eabihf
#   checks/builds.sh oldest        everything, with the oldest supported Rust as `cargo`
set -euo pipefail
cd "$(dirname "$0")/.."

case ${1:-} in
features)
    crates=$(cargo metadata --no-deps --format-version 1 |
        jq -r '.packages[] | select(.publish == null) | .name + " " + (.features | del(.default) | keys | join(" "))')
    while read -r crate features; do
        for feature in "" $features; do
            echo "$crate with ${feature:-no feature}"
            cargo clippy --quiet -p "$crate" --no-default-features --features "$feature" -- -D warnings
        done
    done <<<"$crates"
    ;;
bare)
    cargo build --quiet --release --target "${2:?name a target}" -p bare
    ;;
oldest)
    oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    [[ $(rustc --version) == "rustc $oldest."* ]] || { echo "run this with Rust $oldest" >&2; exit 1; }
    cargo check --quiet --all-features
    ;;
*)
    sed -n '2,/^set/s/^# \?//p' "$0" >&2
    exit 2
    ;;
esac
