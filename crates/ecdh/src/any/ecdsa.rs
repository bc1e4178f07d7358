//! ECDSA on a curve chosen at run time, with DER signatures.

use digest::Digest;

use super::{AnyPublicKey, AnySecretKey};
use crate::curves::E521;
use crate::ecdsa::{DerBytes, EcdsaCurve, Signature, SigningHash, SigningKey, VerifyingKey};
use crate::{Curve, Error, PublicKey, Result, SecretKey};

impl AnySecretKey {
    /// The DER form of [`SigningKey::sign_with`]. Fails on E-521.
    pub fn sign_with<D: SigningHash>(&self, message: &[u8]) -> Result<DerBytes> {
        on_curve!(self, Self(key) => C::sign::<D>(key, message))
    }
}

impl AnyPublicKey {
    /// [`VerifyingKey::verify_with`] on a DER signature. Fails on E-521.
    pub fn verify_with<D: Digest>(&self, message: &[u8], signature: &[u8]) -> Result<()> {
        self.verify_hash(&D::digest(message), signature)
    }

    /// Not generic, so that callers do not compile every curve again for their hash.
    fn verify_hash(&self, hash: &[u8], signature: &[u8]) -> Result<()> {
        on_curve!(self, Self(key) => C::verify(key, hash, signature))
    }
}

/// ECDSA where it is defined, and an error elsewhere.
trait MaybeEcdsa: Curve {
    fn sign<D: SigningHash>(_: &SecretKey<Self>, _message: &[u8]) -> Result<DerBytes> {
        Err(Error::NoEcdsa { curve: Self::NAME })
    }

    fn verify(_: &PublicKey<Self>, _hash: &[u8], _signature: &[u8]) -> Result<()> {
        Err(Error::NoEcdsa { curve: Self::NAME })
    }
}

impl MaybeEcdsa for E521 {}

impl<C: EcdsaCurve> MaybeEcdsa for C {
    fn sign<D: SigningHash>(key: &SecretKey<C>, message: &[u8]) -> Result<DerBytes> {
        Ok(SigningKey::from(key).sign_with::<D>(message).to_der())
    }

    fn verify(key: &PublicKey<C>, hash: &[u8], signature: &[u8]) -> Result<()> {
        VerifyingKey::from(key).verify_hash(hash, &Signature::from_der(signature)?)
    }
}
