//! ECDSA and Ed521 behind one trait, so that generic code can sign on every curve.

use std::marker::PhantomData;

use ecdh::ecdsa::{self, DerBytes, EcdsaCurve, SigningHash};
use ecdh::{Curve, PublicKey, SecretKey};

/// Encoded signatures on the curve `C`.
pub trait Scheme<C: Curve> {
    /// Loads a key, and returns what signs a message with it.
    fn signer(secret: SecretKey<C>) -> impl Fn(&[u8]) -> DerBytes + 'static;
    /// Loads a key, and returns what checks a message and a signature with it.
    fn verifier(public: PublicKey<C>) -> impl Fn(&[u8], &[u8]) -> bool + 'static;
    /// [`verifier`](Self::verifier) with a prepared key.
    fn prepared_verifier(public: PublicKey<C>) -> impl Fn(&[u8], &[u8]) -> bool + 'static;
}

/// ECDSA with the hash `D`.
#[derive(Debug)]
pub struct Ecdsa<D>(PhantomData<D>);

impl<C: EcdsaCurve, D: SigningHash + 'static> Scheme<C> for Ecdsa<D> {
    fn signer(secret: SecretKey<C>) -> impl Fn(&[u8]) -> DerBytes + 'static {
        let key = ecdsa::SigningKey::from(secret);
        move |message| key.sign_with::<D>(message).to_der()
    }

    fn verifier(public: PublicKey<C>) -> impl Fn(&[u8], &[u8]) -> bool + 'static {
        let key = ecdsa::VerifyingKey::from(public);
        move |message, der| {
            ecdsa::Signature::from_der(der).is_ok_and(|s| key.verify_with::<D>(message, &s).is_ok())
        }
    }

    fn prepared_verifier(public: PublicKey<C>) -> impl Fn(&[u8], &[u8]) -> bool + 'static {
        let key = ecdsa::VerifyingKey::from(public).prepare();
        move |message, der| {
            ecdsa::Signature::from_der(der).is_ok_and(|s| key.verify_with::<D>(message, &s).is_ok())
        }
    }
}
