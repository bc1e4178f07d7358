//! Prints the shared secret of two key files in hex, as `openssl pkeyutl -derive` computes it.
//! Each file may be PEM or DER.
//!
//! ```sh
//! cargo run --release --features any --example derive -- SECRET_FILE PEER_FILE
//! ```

use std::error::Error;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use ecdh::zeroize::Zeroizing;
use ecdh::{AnyPublicKey, AnySecretKey, MAX_KEY_FILE_BYTES};

fn load<Key>(path: &Path, parse: fn(&[u8]) -> ecdh::Result<Key>) -> Result<Key, String> {
    let read = || -> Result<Key, Box<dyn Error>> {
        // One byte past the limit is enough for the library to refuse a file of any size.
        let limit = MAX_KEY_FILE_BYTES + 1;
        let mut bytes = Zeroizing::new(Vec::with_capacity(limit));
        File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(parse(&bytes)?)
    };
    read().map_err(|error| format!("{}: {error}", path.display()))
}

fn run() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [secret, peer] = &paths[..] else {
        return Err("usage: derive SECRET_FILE PEER_FILE".into());
    };
    let secret = load(secret, AnySecretKey::from_pem_or_der)?;
    let peer = load(peer, AnyPublicKey::from_pem_or_der)?;
    let shared = secret.diffie_hellman(&peer)?;
    Ok(writeln!(std::io::stdout(), "{}", hex::encode(shared.raw_secret_bytes()))?)
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}
