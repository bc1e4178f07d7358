//! Signs or verifies a file of any size with a K-283 key, as `openssl dgst -sha256` does.
//!
//! ```sh
//! openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:K-283 -out secret.pem
//! openssl pkey -in secret.pem -pubout -out public.pem
//! cargo run --release --features ecdsa --example sign_file -- sign secret.pem FILE FILE.sig
//! cargo run --release --features ecdsa --example sign_file -- verify public.pem FILE FILE.sig
//! openssl dgst -sha256 -verify public.pem -signature FILE.sig FILE
//! ```

use std::error::Error;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::ExitCode;

use ecdh::curves::K283;
use ecdh::ecdsa::{Signature, SigningKey, VerifyingKey};
use ecdh::sha2::{Digest, Sha256};
use ecdh::zeroize::Zeroizing;
use ecdh::{PublicKey, SecretKey};

fn hash(path: &Path) -> io::Result<Sha256> {
    let (mut file, mut hasher) = (BufReader::new(File::open(path)?), Sha256::new());
    while !file.fill_buf()?.is_empty() {
        hasher.update(file.buffer());
        file.consume(file.buffer().len());
    }
    Ok(hasher)
}

/// Runs `action` on a file, and names the file if that fails.
fn on<'a, T>(path: &'a OsString, action: impl Fn(&'a Path) -> io::Result<T>) -> Result<T, String> {
    action(path.as_ref()).map_err(|error| format!("{}: {error}", path.display()))
}

fn run() -> Result<(), Box<dyn Error>> {
    match &std::env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [command, key, file, signature] if command == "sign" => {
            let key = SecretKey::<K283>::from_pem(Zeroizing::new(on(key, fs::read)?))?;
            let der = SigningKey::from(key).sign_streamed(on(file, hash)?).to_der();
            on(signature, |path| fs::write(path, der))?;
        }
        [command, key, file, signature] if command == "verify" => {
            let key = PublicKey::<K283>::from_pem(on(key, fs::read)?)?;
            let signature = Signature::from_der(&on(signature, fs::read)?)?;
            VerifyingKey::from(key).verify_streamed(on(file, hash)?, &signature)?;
            println!("verified");
        }
        _ => return Err("usage: sign_file sign|verify KEY_FILE FILE SIGNATURE_FILE".into()),
    }
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}
