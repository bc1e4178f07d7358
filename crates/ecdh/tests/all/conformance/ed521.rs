//! The community's Ed521 vectors, and Brazil's root certificate.

use ecdh::ed521::{Prehash, Signature, VerifyingKey};
use ecdh::{Error, PublicKey, Result, curves::E521};
use serde_json::Value;

use super::read;
use crate::support::{on_tiers, unhex};

/// Asserts that each of the file's `count` vectors verifies, and not with a longer message.
fn check(file: &str, count: usize) {
    let file: Value = serde_json::from_slice(&read(&format!("ed521/{file}"))).unwrap();
    let vectors = file["vectors"].as_array().unwrap();
    assert_eq!(vectors.len(), count);
    on_tiers::<E521>(&mut || {
        for vector in vectors {
            assert_eq!(verify(vector, b""), Ok(()));
            assert_eq!(verify(vector, b"\0"), Err(Error::SignatureMismatch));
        }
    });
}

fn verify(vector: &Value, suffix: &[u8]) -> Result<()> {
    let bytes = |name| vector[name].as_str().map(unhex);
    let encoded = bytes("public").or(bytes("key")).unwrap();
    let key = VerifyingKey::from_slice(&encoded)?;
    assert_eq!(*key.to_bytes(), encoded);
    let signature = Signature::from_slice(&bytes("signature").unwrap())?;
    let message = [&bytes("message").unwrap(), suffix].concat();
    let prehash = match vector["prehash"].as_str() {
        None => return key.verify(&message, &signature),
        Some("SHAKE256-64") => Prehash::shake256(&message),
        Some("SHA3-512") => Prehash::sha3_512(&message),
        Some(other) => panic!("no prehash {other}"),
    };
    key.verify_prehashed(&prehash, &bytes("context").unwrap(), &signature)
}

#[test]
#[ignore = "needs ECDH_VECTORS"]
fn pure_and_prehashed_signatures() {
    check("ecpy.json", 2);
    check("ed521-pure.json", 15);
    check("ed521-ph.json", 18);
}

#[test]
#[ignore = "needs ECDH_VECTORS"]
fn the_root_certificate_signs_itself() {
    let certificate = read("ed521/ICP-Brasilv7.der");
    // The offsets that `openssl asn1parse` shows.
    let (signed, spki) = (&certificate[4..711], &certificate[378..463]);
    let key = PublicKey::<E521>::from_der(spki).unwrap();
    assert_eq!(key.to_der().unwrap(), spki);
    let signature = Signature::from_slice(&certificate[729..]).unwrap();
    assert_eq!(VerifyingKey::from(key).verify(signed, &signature), Ok(()));
    crate::support::assert_refused(PublicKey::<E521>::from_der(&certificate), &["a certificate"]);
}
