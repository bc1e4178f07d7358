//! This library, through its public API.

use std::marker::PhantomData;

use ecdh::{FieldBytes, PointBytes, PublicKey, SecretKey};

use super::{Agree, KeyPair, Library, Sign, Verify};
use crate::{BuiltIn, Scheme};

/// This library on the curve `C`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ours<C>(PhantomData<C>);

impl<C: BuiltIn> Ours<C> {
    fn secret(keys: &KeyPair) -> SecretKey<C> {
        SecretKey::from_slice(&keys.secret).expect("a valid secret")
    }
}

impl<C: BuiltIn> Library for Ours<C> {
    fn name(&self) -> &'static str {
        "ecdh"
    }

    fn generate(&self) -> PointBytes {
        SecretKey::<C>::generate().expect("random bytes").public_key().to_bytes()
    }

    fn key_pair(&self) -> KeyPair {
        let secret = SecretKey::<C>::generate().expect("random bytes");
        let public = secret.public_key().to_bytes().to_vec();
        KeyPair { secret: secret.to_bytes().to_vec(), public }
    }

    fn agreer(&self, keys: &KeyPair) -> Agree<'_> {
        let secret = Self::secret(keys);
        Box::new(move |peer| {
            let shared = ecdh::diffie_hellman(&secret, &PublicKey::from_slice(peer).ok()?);
            Some(FieldBytes::concat(&[shared.raw_secret_bytes()]))
        })
    }

    fn signer(&self, keys: &KeyPair) -> Sign<'_> {
        Box::new(C::Scheme::signer(Self::secret(keys)))
    }

    fn verifier(&self, public: &[u8]) -> Verify<'_> {
        Box::new(C::Scheme::verifier(PublicKey::from_slice(public).expect("a valid point")))
    }
}
