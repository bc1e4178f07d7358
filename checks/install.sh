#!/bin/bash
# Installs ecdh into empty projects outside the checkout, as a new user does: from a git URL, and
# from the output of `cargo package`. Both take the last commit, and run the crate's README.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
dir=$(mktemp -d)
trap 'rm -rf "$dir"' EXIT
export CARGO_TARGET_DIR=$dir/target
crates=(ec-core gf2m fp521 ec-binary ec-prime ecdh)
git clone -q "$root" "$dir/clone"

new_project() {
    cargo new -q --vcs none "$dir/$1"
    cd "$dir/$1"
    sed -n '/^```rust$/,/^```$/{/^```/!p}' "$dir/clone/crates/ecdh/README.md" >src/main.rs
}

# Succeeds if the program in the second argument fails to build with the first in its message.
explains() {
    echo "$2 fn main() {}" >src/main.rs
    if cargo check -q "${@:3}" 2>"$dir/error" || ! grep -qF "$1" "$dir/error"; then
        echo "expected a compiler error that says: $1"
        cat "$dir/error"
        return 1
    fi
}

new_project from-git
cargo add -q ecdh --git "file://$dir/clone"
cargo run -q
SECONDS=0
cargo run -q --release
echo "from git: runs in debug and release; the clean release build took $SECONDS s"

cp "$dir/clone/crates/ecdh/examples/batch.rs" src/main.rs
cargo run -q --release --features ecdh/rayon

explains 'gated behind the `ecdsa` feature' 'use ecdh::ecdsa::SigningKey;'
explains 'gated behind the `any` feature' 'use ecdh::AnySecretKey;'
explains 'needs the `kdf` feature' 'struct Hash;
    fn f(s: ecdh::SharedSecret<ecdh::curves::K283>) { s.hkdf::<Hash>(b"", b"", &mut [0; 32]); }'
explains 'the built-in curves are in `ecdh::curves`' 'fn f(_: ecdh::SecretKey<u8>) {}'
explains 'expected `&PublicKey<K283>`, found `&PublicKey<B283>`' 'use ecdh::{*, curves::*};
    fn f(k: &SecretKey<K283>, p: &PublicKey<B283>) { diffie_hellman(k, p); }'
explains 'ECDSA is not defined on' 'use ecdh::{*, curves::*};
    fn f(k: SecretKey<E521>) { ecdsa::SigningKey::from(k); }' --features ecdh/ecdsa

cd "$dir/clone"
cargo package -q --no-verify "${crates[@]/#/--package=}"
new_project from-packages
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$dir/clone/Cargo.toml")
printf 'ecdh = "=%s"\n\n[patch.crates-io]\n' "$version" >>Cargo.toml
for crate in "${crates[@]}"; do
    mkdir "$dir/$crate"
    tar -xzf "$CARGO_TARGET_DIR/package/$crate"-[0-9]*.crate -C "$dir/$crate" --strip-components 1
    ls "$dir/$crate"/{README.md,LICENSE-MIT,LICENSE-APACHE} >/dev/null
    echo "$crate.path = \"$dir/$crate\"" >>Cargo.toml
done
cargo tree --prefix none >"$dir/tree"
for crate in "${crates[@]}"; do
    grep -qF "$crate v$version ($dir/$crate)" "$dir/tree"
    if grep "^$crate v" "$dir/tree" | grep -vF "($dir/$crate)"; then
        echo "$crate comes from a registry"
        exit 1
    fi
done
cargo run -q
echo "from packages: runs, and no crate of the family comes from a registry"
