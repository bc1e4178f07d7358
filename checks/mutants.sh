#!/bin/bash
# Mutates validation, decoding, recoding and signature checks, and lists the mutants that `cargo test`
# misses. Needs cargo-mutants, and hours: most mutants rebuild every curve. Arguments go to it.
set -euo pipefail
cd "$(dirname "$0")/.."

files=(
    crates/ec-core/src/{sec1,recode}.rs
    crates/ec-binary/src/{affine,encoding,halving,mul/tau_digits}.rs
    crates/ec-prime/src/{edwards/encoding,weierstrass/sec1}.rs
    crates/ecdh/src/{public_key,secret_key,ecdsa/{hazmat,signature,verify},ed521/{mod,signature}}.rs
)
cargo mutants --output target --test-package ec-core,ec-binary,ec-prime,ecdh "${files[@]/#/--file=}" "$@"
