//! The API of each curve over plain bytes, so that a test is compiled once and not 17 times.

use std::marker::PhantomData;

use ecdh::ecdsa::{EcdsaCurve, Signature, SigningKey, VerifyingKey, hazmat};
use ecdh::{Curve, PublicKey, Result, Scalar, SecretKey, curves};

use super::Model;

/// Evaluates `$body` with the type `$hash` set to the hash of this name, such as `SHA-256`.
macro_rules! with_hash {
    ($name:expr, $hash:ident => $body:expr) => {
        with_hash!(@ $name, $hash, $body, "1" sha1::Sha1, "224" ecdh::sha2::Sha224,
            "256" ecdh::sha2::Sha256, "384" ecdh::sha2::Sha384, "512" ecdh::sha2::Sha512)
    };
    (@ $name:expr, $hash:ident, $body:expr, $($size:literal $type:ty),*) => {
        match $name.trim_start_matches("SHA").trim_start_matches('-') {
            $($size => {
                type $hash = $type;
                $body
            })*
            other => panic!("no hash SHA-{other}"),
        }
    };
}

pub(crate) const HASHES: [&str; 5] = ["SHA1", "SHA224", "SHA256", "SHA384", "SHA512"];

pub(crate) fn hash(name: &str, message: &[u8]) -> Vec<u8> {
    with_hash!(name, D => <D as ecdh::digest::Digest>::digest(message).to_vec())
}

/// A key file, and the function that is to read it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum File<'a> {
    Pem(&'a [u8]),
    Der(&'a [u8]),
}

/// The two forms of key agreement.
#[derive(Debug, PartialEq)]
pub(crate) struct Shared {
    pub(crate) plain: Vec<u8>,
    pub(crate) cofactor: Vec<u8>,
}

/// Secrets are big-endian, and points are returned uncompressed.
pub(crate) trait Keys: Sync {
    fn model(&self) -> &'static Model;
    fn on_tiers(&self, body: &mut dyn FnMut());
    fn parse_secret(&self, secret: &[u8]) -> Result<Vec<u8>>;
    fn parse_public(&self, point: &[u8]) -> Result<Vec<u8>>;
    fn compress(&self, point: &[u8]) -> Vec<u8>;
    fn public_key(&self, secret: &[u8]) -> Vec<u8>;
    fn agree(&self, secret: &[u8], peer: &[u8]) -> Shared;
    fn agree_prepared(&self, secrets: &[Vec<u8>], peer: &[u8]) -> Vec<Shared>;
    fn read_secret(&self, file: File<'_>) -> Result<Vec<u8>>;
    fn read_public(&self, file: File<'_>) -> Result<Vec<u8>>;
    fn write_secret(&self, secret: &[u8]) -> Result<(String, Vec<u8>)>;
    fn write_public(&self, point: &[u8]) -> Result<(String, Vec<u8>)>;
}

/// Signatures are DER, and hashes are named as in [`HASHES`].
pub(crate) trait Ecdsa: Keys {
    fn sign(&self, secret: &[u8], hash: &str, message: &[u8]) -> Vec<u8>;
    fn sign_by_default(&self, secret: &[u8], message: &[u8]) -> Vec<u8>;
    fn sign_with_nonce(&self, secret: &[u8], digest: &[u8], nonce: &[u8]) -> Result<Vec<u8>>;
    fn verify(&self, key: &[u8], hash: &str, message: &[u8], der: &[u8]) -> Result<()>;
    fn verify_prepared(&self, key: &[u8], message: &[u8], der: &[u8]) -> Result<()>;
    fn verify_prehash(&self, key: &[u8], digest: &[u8], der: &[u8]) -> Result<()>;
    fn der_to_fixed(&self, der: &[u8]) -> Result<Vec<u8>>;
    fn fixed_to_der(&self, fixed: &[u8]) -> Result<Vec<u8>>;
}

struct On<C>(PhantomData<C>);

impl<C: Curve> On<C> {
    fn secret(bytes: &[u8]) -> SecretKey<C> {
        SecretKey::from_slice(bytes).unwrap()
    }

    fn public(bytes: &[u8]) -> PublicKey<C> {
        PublicKey::from_slice(bytes).unwrap()
    }
}

impl<C: Curve> Keys for On<C> {
    fn model(&self) -> &'static Model {
        Model::named(C::NAME)
    }

    fn on_tiers(&self, body: &mut dyn FnMut()) {
        super::on_tiers::<C>(body);
    }

    fn parse_secret(&self, secret: &[u8]) -> Result<Vec<u8>> {
        Ok(SecretKey::<C>::from_slice(secret)?.to_bytes().to_vec())
    }

    fn parse_public(&self, point: &[u8]) -> Result<Vec<u8>> {
        Ok(PublicKey::<C>::from_slice(point)?.to_bytes().to_vec())
    }

    fn compress(&self, point: &[u8]) -> Vec<u8> {
        Self::public(point).to_compressed_bytes().to_vec()
    }

    fn public_key(&self, secret: &[u8]) -> Vec<u8> {
        Self::secret(secret).public_key().to_bytes().to_vec()
    }

    fn agree(&self, secret: &[u8], peer: &[u8]) -> Shared {
        let (secret, peer) = (Self::secret(secret), Self::public(peer));
        Shared {
            plain: ecdh::diffie_hellman(&secret, &peer).raw_secret_bytes().into(),
            cofactor: ecdh::cofactor_diffie_hellman(&secret, &peer).raw_secret_bytes().into(),
        }
    }

    fn agree_prepared(&self, secrets: &[Vec<u8>], peer: &[u8]) -> Vec<Shared> {
        let peer = Self::public(peer).prepare();
        let agree = |secret| Shared {
            plain: peer.diffie_hellman(&secret).raw_secret_bytes().into(),
            cofactor: peer.cofactor_diffie_hellman(&secret).raw_secret_bytes().into(),
        };
        secrets.iter().map(|secret| agree(Self::secret(secret))).collect()
    }

    fn read_secret(&self, file: File<'_>) -> Result<Vec<u8>> {
        let key = match file {
            File::Pem(text) => SecretKey::<C>::from_pem(text),
            File::Der(bytes) => SecretKey::from_der(bytes),
        };
        Ok(key?.to_bytes().to_vec())
    }

    fn read_public(&self, file: File<'_>) -> Result<Vec<u8>> {
        let key = match file {
            File::Pem(text) => PublicKey::<C>::from_pem(text),
            File::Der(bytes) => PublicKey::from_der(bytes),
        };
        Ok(key?.to_bytes().to_vec())
    }

    fn write_secret(&self, secret: &[u8]) -> Result<(String, Vec<u8>)> {
        let key = Self::secret(secret);
        Ok((key.to_pem()?.to_string(), key.to_der()?.to_vec()))
    }

    fn write_public(&self, point: &[u8]) -> Result<(String, Vec<u8>)> {
        let key = Self::public(point);
        Ok((key.to_pem()?, key.to_der()?))
    }
}

impl<C: EcdsaCurve> Ecdsa for On<C> {
    fn sign(&self, secret: &[u8], hash: &str, message: &[u8]) -> Vec<u8> {
        let key = SigningKey::from(Self::secret(secret));
        with_hash!(hash, D => key.sign_with::<D>(message)).to_der().to_vec()
    }

    fn sign_by_default(&self, secret: &[u8], message: &[u8]) -> Vec<u8> {
        use ecdh::signature::Signer;
        SigningKey::from(Self::secret(secret)).sign(message).to_der().to_vec()
    }

    fn sign_with_nonce(&self, secret: &[u8], digest: &[u8], nonce: &[u8]) -> Result<Vec<u8>> {
        let (key, nonce) = (Self::secret(secret).into(), Scalar::from_slice(nonce)?);
        Ok(hazmat::sign_prehash_with_nonce(&key, digest, &nonce)?.to_der().to_vec())
    }

    fn verify(&self, key: &[u8], hash: &str, message: &[u8], der: &[u8]) -> Result<()> {
        let (key, signature) = (VerifyingKey::<C>::from_slice(key)?, Signature::from_der(der)?);
        with_hash!(hash, D => key.verify_with::<D>(message, &signature))
    }

    fn verify_prepared(&self, key: &[u8], message: &[u8], der: &[u8]) -> Result<()> {
        let key = VerifyingKey::from(Self::public(key)).prepare();
        key.verify_with::<ecdh::sha2::Sha256>(message, &Signature::from_der(der)?)
    }

    fn verify_prehash(&self, key: &[u8], digest: &[u8], der: &[u8]) -> Result<()> {
        hazmat::verify_prehash(&Self::public(key).into(), digest, &Signature::from_der(der)?)
    }

    fn der_to_fixed(&self, der: &[u8]) -> Result<Vec<u8>> {
        Ok(Signature::<C>::from_der(der)?.to_bytes().to_vec())
    }

    fn fixed_to_der(&self, fixed: &[u8]) -> Result<Vec<u8>> {
        Ok(Signature::<C>::from_slice(fixed)?.to_der().to_vec())
    }
}

macro_rules! suites {
    ($($curve:ident),*) => { [$(&On::<curves::$curve>(PhantomData)),*] };
}

pub(crate) static ALL: [&dyn Keys; 17] = ecdh::with_all_curves!(suites);

pub(crate) static WITH_ECDSA: [&dyn Ecdsa; 16] = suites! {
    K163, B163, K233, B233, K283, B283, K409, B409, K571, B571,
    Sect163r1, Sect193r1, Sect193r2, Sect239k1, Curve2251, P521
};

/// The 15 curves that key files can name.
pub(crate) fn with_oid() -> impl Iterator<Item = &'static dyn Ecdsa> {
    WITH_ECDSA.into_iter().filter(|curve| curve.model().oid.is_some())
}

/// The curve of this name, in the type's or NIST's spelling, if it is built in.
pub(crate) fn find(name: &str) -> Option<&'static dyn Ecdsa> {
    WITH_ECDSA.into_iter().find(|curve| curve.model().name == name.replace('-', ""))
}

pub(crate) fn named(name: &str) -> &'static dyn Keys {
    ALL.into_iter().find(|curve| curve.model().name == name).unwrap()
}
