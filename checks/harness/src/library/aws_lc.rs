//! AWS-LC, which has P-521 alone.

use aws_lc_rs::agreement::{self, ECDH_P521, PrivateKey, UnparsedPublicKey};
use aws_lc_rs::encoding::{AsBigEndian, EcPrivateKeyBin};
use aws_lc_rs::rand::SystemRandom;
use aws_lc_rs::signature::{
    ECDSA_P521_SHA512_ASN1, ECDSA_P521_SHA512_ASN1_SIGNING, EcdsaKeyPair, ParsedPublicKey,
};
use ecdh::ecdsa::DerBytes;
use ecdh::{FieldBytes, PointBytes};

use super::{Agree, KeyPair, Library, Sign, Verify};

/// AWS-LC on P-521.
#[derive(Debug)]
pub struct AwsLc(SystemRandom);

impl AwsLc {
    /// The library, if it has `curve`.
    pub fn new(curve: &reference::Curve) -> Option<Self> {
        (curve.name == "P521").then(|| Self(SystemRandom::new()))
    }
}

impl Library for AwsLc {
    fn name(&self) -> &'static str {
        "aws-lc-rs"
    }

    fn generate(&self) -> PointBytes {
        let public = PrivateKey::generate(&ECDH_P521).and_then(|key| key.compute_public_key());
        PointBytes::concat(&[public.expect("a new key").as_ref()])
    }

    fn key_pair(&self) -> KeyPair {
        let key = PrivateKey::generate(&ECDH_P521).expect("a new key");
        let secret: EcPrivateKeyBin<'_> = key.as_be_bytes().expect("its scalar");
        let public = key.compute_public_key().expect("its point");
        KeyPair { secret: secret.as_ref().to_vec(), public: public.as_ref().to_vec() }
    }

    fn agreer(&self, keys: &KeyPair) -> Agree<'_> {
        let key = PrivateKey::from_private_key(&ECDH_P521, &keys.secret).expect("a valid secret");
        Box::new(move |peer| {
            let peer = UnparsedPublicKey::new(&ECDH_P521, peer);
            agreement::agree(&key, peer, (), |shared| Ok(FieldBytes::concat(&[shared]))).ok()
        })
    }

    fn signer(&self, keys: &KeyPair) -> Sign<'_> {
        let algorithm = &ECDSA_P521_SHA512_ASN1_SIGNING;
        let key =
            EcdsaKeyPair::from_private_key_and_public_key(algorithm, &keys.secret, &keys.public);
        let key = key.expect("a valid key pair");
        Box::new(move |message| {
            DerBytes::concat(&[key.sign(&self.0, message).expect("a signature").as_ref()])
        })
    }

    fn verifier(&self, public: &[u8]) -> Verify<'_> {
        let key = ParsedPublicKey::new(&ECDSA_P521_SHA512_ASN1, public).expect("a valid point");
        Box::new(move |message, signature| key.verify_sig(message, signature).is_ok())
    }
}
