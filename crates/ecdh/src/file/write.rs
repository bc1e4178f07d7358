//! Writes key files as OpenSSL does: a named curve and an uncompressed point.

use alloc::string::String;
use alloc::vec::Vec;

use der::Encode;
use der::asn1::{BitStringRef, ObjectIdentifier, OctetStringRef};
use der::pem::LineEnding;
use pkcs8::{AlgorithmIdentifierRef, PrivateKeyInfoRef, SubjectPublicKeyInfoRef};
use sec1::EcPrivateKey;
use zeroize::Zeroizing;

use super::Kind;
use super::domain::{EC_PUBLIC_KEY, ED521, Parameters};
use crate::Result;

/// Encoding fails only on lengths that overflow.
const FITS: &str = "a key is far shorter than the limits of DER and PEM";

pub(super) fn pem(label: &str, der: &[u8]) -> String {
    der::pem::encode_string(label, LineEnding::LF, der).expect(FITS)
}

pub(super) fn pkcs8(curve: &Parameters, scalar: &[u8], point: &[u8]) -> Result<Zeroizing<Vec<u8>>> {
    let oid = curve.oid.as_ref().ok_or(Kind::Secret.no_file_form(curve))?;
    let inner = EcPrivateKey { private_key: scalar, parameters: None, public_key: Some(point) };
    let inner = Zeroizing::new(inner.to_der().expect(FITS));
    let info = PrivateKeyInfoRef::new(named(oid), OctetStringRef::new(&inner).expect(FITS));
    Ok(Zeroizing::new(info.to_der().expect(FITS)))
}

pub(super) fn spki(curve: &Parameters, point: &[u8]) -> Result<Vec<u8>> {
    let algorithm = match &curve.oid {
        Some(oid) => named(oid),
        None if curve.is_edwards() => AlgorithmIdentifierRef { oid: ED521, parameters: None },
        None => return Err(Kind::Public.no_file_form(curve)),
    };
    let subject_public_key = BitStringRef::from_bytes(point).expect(FITS);
    Ok(SubjectPublicKeyInfoRef { algorithm, subject_public_key }.to_der().expect(FITS))
}

fn named(curve: &ObjectIdentifier) -> AlgorithmIdentifierRef<'_> {
    AlgorithmIdentifierRef { oid: EC_PUBLIC_KEY, parameters: Some(curve.into()) }
}
