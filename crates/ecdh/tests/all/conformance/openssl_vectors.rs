//! OpenSSL's test files: plain agreement and RFC 6979, with keys in PEM.

use std::collections::{HashMap, HashSet};

use ecdh::{Error, Result};

use super::{Record, records};
use crate::support::suite::{self, Ecdsa, File};

/// A key that some built-in curve reads.
type Key = (&'static dyn Ecdsa, Vec<u8>);

/// Reads the record's key into `keys`, unless its curve is not built in. Later records may define
/// a name again.
fn load<'a>(record: &'a Record, keys: &mut HashMap<&'a str, Key>) {
    type Read = fn(&dyn Ecdsa, File<'_>) -> Result<Vec<u8>>;
    let (name, read): (_, Read) = match (record.get("PrivateKey"), record.get("PublicKey")) {
        (Some(name), _) => (name, |curve, file| curve.read_secret(file)),
        (_, Some(name)) => (name, |curve, file| curve.read_public(file)),
        _ => return,
    };
    for curve in suite::with_oid() {
        match read(curve, File::Pem(record.pem.as_bytes())) {
            Ok(key) => drop(keys.insert(name, (curve, key))),
            Err(Error::WrongCurve { .. } | Error::UnknownCurve { .. }) => {}
            Err(other) => panic!("{name}: {other}"),
        }
    }
}

#[test]
#[ignore = "needs ECDH_VECTORS"]
fn plain_agreement() {
    let (records, mut keys) = (records("openssl/evppkey_ecdh.txt"), HashMap::new());
    let (mut cases, mut curves) = (0, HashSet::new());
    for record in &records {
        load(record, &mut keys);
        if let Some((curve, secret)) = record.get("Derive").and_then(|name| keys.get(name)) {
            let (_, peer) = &keys[record.get("PeerKey").unwrap()];
            let expected = record.bytes("SharedSecret");
            curve.on_tiers(&mut || assert_eq!(curve.agree(secret, peer).plain, expected));
            curves.insert(curve.model().name);
            cases += 1;
        }
    }
    assert_eq!((cases, curves.len()), (48, 15));
}

#[test]
#[ignore = "needs ECDH_VECTORS"]
fn deterministic_signatures() {
    let (records, mut keys) = (records("openssl/evppkey_ecdsa_rfc6979.txt"), HashMap::new());
    let (mut signed, mut accepted, mut refused) = (0, 0, 0);
    for record in &records {
        load(record, &mut keys);
        let Some((curve, key)) = record.get("Key").and_then(|name| keys.get(name)) else {
            continue;
        };
        let message = record.values["Input"].trim_matches('"').as_bytes();
        let signature = record.bytes("Output");
        if let Some(hash) = record.get("DigestSign") {
            assert_eq!(curve.sign(key, hash, message), signature);
            signed += 1;
        } else {
            let valid =
                curve.verify(key, &record.values["DigestVerify"], message, &signature).is_ok();
            assert_eq!(valid, record.get("Result").is_none());
            *if valid { &mut accepted } else { &mut refused } += 1;
        }
    }
    assert_eq!((signed, accepted, refused), (110, 110, 110));
}
