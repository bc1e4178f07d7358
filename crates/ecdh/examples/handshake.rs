//! An ephemeral handshake that ends with one key for each direction.
//!
//! It keeps out a listener. Against an attacker who can change messages, also sign the transcript.
//!
//! ```sh
//! cargo run --release --features kdf --example handshake
//! ```

use ecdh::curves::K283;
use ecdh::sha2::Sha256;
use ecdh::zeroize::Zeroizing;
use ecdh::{EphemeralSecret, PublicKey};

/// The client's key, then the server's.
type SessionKeys = Zeroizing<[[u8; 32]; 2]>;

fn finish(
    secret: EphemeralSecret<K283>,
    received: &[u8],
    transcript: &[u8],
) -> ecdh::Result<SessionKeys> {
    let shared = secret.diffie_hellman(&PublicKey::from_slice(received)?);
    let mut keys = SessionKeys::default();
    // The transcript ties the keys to the very messages that were sent.
    shared.hkdf::<Sha256>(b"example handshake v1", transcript, keys.as_flattened_mut())?;
    Ok(keys)
}

fn main() -> ecdh::Result<()> {
    let client = EphemeralSecret::generate()?;
    let hello = client.public_key().to_compressed_bytes();

    let server = EphemeralSecret::generate()?;
    let reply = server.public_key().to_compressed_bytes();

    let transcript = [&*hello, &*reply].concat();
    let server_keys = finish(server, &hello, &transcript)?;
    let client_keys = finish(client, &reply, &transcript)?;

    assert_eq!(client_keys, server_keys);
    println!("both sides hold the same two keys after {} bytes on the wire", transcript.len());
    Ok(())
}
