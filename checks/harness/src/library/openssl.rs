//! The system's OpenSSL, which has every curve but E-521.

use std::fmt;

use ecdh::ecdsa::DerBytes;
use ecdh::pkcs8::der::asn1::{AnyRef, ObjectIdentifier, UintRef};
use ecdh::pkcs8::der::{self, Encode, Tag};
use ecdh::{FieldBytes, PointBytes};
use openssl::asn1::Asn1Object;
use openssl::bn::{BigNum, BigNumContext};
use openssl::derive::Deriver;
use openssl::ec::{EcKey, EcPoint, PointConversionForm};
use openssl::ecdsa::EcdsaSig;
use openssl::error::ErrorStack;
use openssl::pkey::{PKey, Params, Private, Public};
use openssl::sha::{sha256, sha512};
use reference::{BigUint, Curve, Equation, be_bytes};

use super::{Agree, KeyPair, Library, Sign, Verify};

/// OpenSSL on one curve.
pub struct OpenSsl {
    curve: &'static Curve,
    parameters: EcKey<Params>,
}

impl OpenSsl {
    /// The library, if it has `curve` by name or can take it as explicit parameters.
    pub fn new(curve: &'static Curve) -> Option<Self> {
        let parameters = match (curve.oid, &curve.equation) {
            (_, Equation::Edwards { .. }) => return None,
            (Some(oid), _) => {
                Asn1Object::from_str(oid).and_then(|o| EcKey::from_curve_name(o.nid()))
            }
            (None, _) => EcKey::public_key_from_der(&explicit_key(curve).expect("valid DER"))
                .and_then(|key| EcKey::from_group(key.group())),
        };
        Some(Self { curve, parameters: parameters.expect("OpenSSL has the curve") })
    }

    /// A new key, and its encoded point.
    fn new_key(&self) -> Result<(EcKey<Private>, Vec<u8>), ErrorStack> {
        let (group, form) = (self.parameters.group(), PointConversionForm::UNCOMPRESSED);
        let key = EcKey::generate(group)?;
        let public = key.public_key().to_bytes(group, form, &mut *BigNumContext::new()?)?;
        Ok((key, public))
    }

    /// Parses a point, which is checked to be on the curve but not to be in the subgroup.
    fn public(&self, point: &[u8]) -> Result<EcKey<Public>, ErrorStack> {
        let group = self.parameters.group();
        let point = EcPoint::from_bytes(group, point, &mut *BigNumContext::new()?)?;
        EcKey::from_public_key(group, &point)
    }

    fn secret(&self, keys: &KeyPair) -> Result<EcKey<Private>, ErrorStack> {
        let (scalar, public) = (BigNum::from_slice(&keys.secret)?, self.public(&keys.public)?);
        EcKey::from_private_components(public.group(), &scalar, public.public_key())
    }

    fn agree(&self, secret: &PKey<Private>, peer: &[u8]) -> Result<FieldBytes, ErrorStack> {
        let peer = PKey::from_ec_key(self.public(peer)?)?;
        let mut deriver = Deriver::new(secret)?;
        // This is the one full validation of the point.
        deriver.set_peer(&peer)?;
        let mut shared = FieldBytes::zeros(deriver.len()?);
        deriver.derive(&mut shared)?;
        Ok(shared)
    }

    fn hash(&self, message: &[u8]) -> FieldBytes {
        match self.curve.equation {
            Equation::Binary { .. } => FieldBytes::concat(&[&sha256(message)]),
            _ => FieldBytes::concat(&[&sha512(message)]),
        }
    }
}

impl Library for OpenSsl {
    fn name(&self) -> &'static str {
        "OpenSSL"
    }

    fn generate(&self) -> PointBytes {
        PointBytes::concat(&[&self.new_key().expect("a new key").1])
    }

    fn key_pair(&self) -> KeyPair {
        let (key, public) = self.new_key().expect("a new key");
        let secret = self.curve.encode_scalar(&BigUint::from_bytes_be(&key.private_key().to_vec()));
        KeyPair { secret, public }
    }

    fn agreer(&self, keys: &KeyPair) -> Agree<'_> {
        let secret = self.secret(keys).and_then(PKey::from_ec_key).expect("a valid key pair");
        // The first use copies the key to OpenSSL's provider, which belongs to loading it.
        Deriver::new(&secret).expect("a key for agreement");
        Box::new(move |peer| self.agree(&secret, peer).ok())
    }

    fn signer(&self, keys: &KeyPair) -> Sign<'_> {
        let key = self.secret(keys).expect("a valid key pair");
        Box::new(move |message| {
            let der = EcdsaSig::sign(&self.hash(message), &key).and_then(|s| s.to_der());
            DerBytes::concat(&[&der.expect("a signature")])
        })
    }

    fn verifier(&self, public: &[u8]) -> Verify<'_> {
        let key = self.public(public).expect("a valid point");
        Box::new(move |message, der| {
            let verdict = EcdsaSig::from_der(der).and_then(|s| s.verify(&self.hash(message), &key));
            matches!(verdict, Ok(true))
        })
    }
}

impl fmt::Debug for OpenSsl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "OpenSsl({})", self.curve.name)
    }
}

/// G as a SubjectPublicKeyInfo with the explicit parameters (RFC 3279) of a curve over a
/// pentanomial field. The `openssl` crate has no other safe way to define a binary curve.
fn explicit_key(curve: &Curve) -> der::Result<Vec<u8>> {
    let Equation::Binary { field, a, b } = &curve.equation else { panic!("not a binary curve") };
    let &[degree, k3, k2, k1, 0] = field.exponents() else { panic!("not a pentanomial") };
    let tagged = |tag, parts: &[Vec<u8>]| AnyRef::new(tag, &parts.concat())?.to_der();
    let sequence = |parts: &[Vec<u8>]| tagged(Tag::Sequence, parts);
    let element = |value| tagged(Tag::OctetString, &[be_bytes(value, curve.field_bytes())]);
    let integer = |value: BigUint| UintRef::new(&value.to_bytes_be())?.to_der();
    let oid = |dotted| ObjectIdentifier::new_unwrap(dotted).to_der();

    let generator = curve.encode(&curve.generator);
    let parameters = sequence(&[
        integer(1u8.into())?,
        sequence(&[
            oid("1.2.840.10045.1.2")?,
            sequence(&[
                integer(degree.into())?,
                oid("1.2.840.10045.1.2.3.3")?,
                sequence(&[integer(k1.into())?, integer(k2.into())?, integer(k3.into())?])?,
            ])?,
        ])?,
        sequence(&[element(a)?, element(b)?])?,
        tagged(Tag::OctetString, std::slice::from_ref(&generator))?,
        integer(curve.order.clone())?,
        integer(curve.cofactor.into())?,
    ])?;
    let algorithm = sequence(&[oid("1.2.840.10045.2.1")?, parameters])?;
    sequence(&[algorithm, tagged(Tag::BitString, &[vec![0], generator])?])
}
