#!/bin/bash
# Runs the examples from the project's root, and compares those that read files with openssl.
set -euo pipefail
cd "$(dirname "$0")/.."
dir=$(mktemp -d)
trap 'rm -rf "$dir"' EXIT

# This reuses the build of `cargo test`.
example() { cargo run -q --profile test --example "$1" -- "${@:2}"; }

# Succeeds if the example exits with 1 and its message holds the first argument.
refuses() {
    local status=0
    example "${@:2}" 2>"$dir/error" || status=$?
    [ $status = 1 ] && grep -q "$1" "$dir/error" || { cat "$dir/error"; return 1; }
}

[ "$(example key_agreement | grep -c µs)" = 17 ]
example handshake
example batch
example own_curve

for curve in P-521 sect193r2 B-409 K-283; do
    for name in alice bob; do
        openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:$curve -out "$dir/$name.pem"
        openssl pkey -in "$dir/$name.pem" -pubout -out "$dir/$name.pub"
    done
    openssl pkey -in "$dir/bob.pem" -outform DER -out "$dir/bob.der"
    openssl pkey -in "$dir/alice.pem" -pubout -outform DER -out "$dir/alice.pub.der"
    expected=$(openssl pkeyutl -derive -inkey "$dir/alice.pem" -peerkey "$dir/bob.pub" |
        od -An -v -tx1 | tr -d ' \n')
    [ "$(example derive "$dir/alice.pem" "$dir/bob.pub")" = "$expected" ]
    [ "$(example derive "$dir/bob.der" "$dir/alice.pub.der")" = "$expected" ]
done
refuses "found a public key" derive "$dir/alice.pub" "$dir/bob.pub"
refuses "No such file" derive "$dir/alice.pem" "$dir/missing"
refuses usage derive

example sign_file sign "$dir/alice.pem" Cargo.lock "$dir/ours.sig"
openssl dgst -sha256 -verify "$dir/alice.pub" -signature "$dir/ours.sig" Cargo.lock
openssl dgst -sha256 -sign "$dir/bob.pem" -out "$dir/theirs.sig" Cargo.lock
example sign_file verify "$dir/bob.pub" Cargo.lock "$dir/theirs.sig"
refuses "does not match" sign_file verify "$dir/bob.pub" Cargo.toml "$dir/theirs.sig"
