//! The key derivation functions against their definitions.

use ecdh::sha2::{Digest, Sha256};
use ecdh::{SecretKey, SharedSecret, curves::K163, kdf};
use reference::TestRng;

use crate::support::assert_refused;

fn shared() -> SharedSecret<K163> {
    let secret = SecretKey::random(&mut TestRng::new(14));
    ecdh::diffie_hellman(&secret, &secret.public_key())
}

fn hash(parts: &[&[u8]]) -> Vec<u8> {
    Sha256::digest(parts.concat()).to_vec()
}

fn hmac(key: &[u8], parts: &[&[u8]]) -> Vec<u8> {
    let pad = |pad: u8| (0..64).map(|i| key.get(i).unwrap_or(&0) ^ pad).collect::<Vec<_>>();
    hash(&[&pad(0x5c), &hash(&[&pad(0x36), &parts.concat()])])
}

#[test]
fn hkdf_extracts_and_expands() {
    for salt in [&b"salt"[..], b""] {
        let (shared, mut key) = (shared(), [0; 50]);
        let extracted = hmac(salt, &[shared.raw_secret_bytes()]);
        let first = hmac(&extracted, &[b"info", &[1]]);
        let expected = [&first[..], &hmac(&extracted, &[&first, b"info", &[2]])].concat();
        shared.hkdf::<Sha256>(salt, b"info", &mut key).unwrap();
        assert_eq!(key, expected[..50]);
        let mut key = [0; 64];
        shared.extract::<Sha256>(Some(salt)).expand(b"info", &mut key).unwrap();
        assert_eq!(key, *expected);
    }
}

#[test]
fn x963_puts_the_counter_after_the_secret_and_one_step_before() {
    let (shared, mut key) = (shared(), [0; 50]);
    let (z, counters) = (shared.raw_secret_bytes(), [1u32, 2].map(u32::to_be_bytes));
    shared.x963_kdf::<Sha256>(b"info", &mut key).unwrap();
    assert_eq!(key, counters.map(|counter| hash(&[z, &counter, b"info"])).concat()[..50]);
    shared.one_step_kdf::<Sha256>(b"info", &mut key).unwrap();
    assert_eq!(key, counters.map(|counter| hash(&[&counter, z, b"info"])).concat()[..50]);
}

#[test]
fn impossible_lengths_are_refused() {
    let shared = shared();
    assert_eq!(shared.hkdf::<Sha256>(b"", b"", &mut [0; 8160]), Ok(()));
    assert_refused(shared.hkdf::<Sha256>(b"", b"", &mut [0; 8161]), &["1 to 8160", "found 8161"]);
    assert_refused(shared.x963_kdf::<Sha256>(b"", &mut []), &["found 0"]);
    assert_refused(shared.one_step_kdf::<Sha256>(b"", &mut []), &["found 0"]);
    assert_refused(kdf::x963::<Sha256>(b"", b"", &mut [0]), &["secret of at least 1 byte"]);
}
