//! Generic code is compiled only where it is used, so building the library proves little. This
//! crate uses it, without `std`, `alloc` or tables.
#![no_std]

use ecdh::curves::{B233, E521, K163, P521};
use ecdh::ecdsa::{EcdsaCurve, SigningKey};
use ecdh::sha2::Sha256;
use ecdh::{Curve, PublicKey, Result, SecretKey, ed521};

/// A job on two byte strings.
pub type Job = fn(&[u8], &[u8]) -> Result<()>;

/// Agreement and signatures on one curve of each kind.
pub static JOBS: [Job; 7] = [
    agree::<K163>,
    agree::<B233>,
    agree::<P521>,
    agree::<E521>,
    sign::<K163>,
    sign::<P521>,
    verify,
];

fn agree<C: Curve>(secret: &[u8], peer: &[u8]) -> Result<()> {
    let shared =
        ecdh::diffie_hellman(&SecretKey::<C>::from_slice(secret)?, &PublicKey::from_slice(peer)?);
    shared.hkdf::<Sha256>(b"salt", b"info", core::hint::black_box(&mut [0; 32]))
}

fn sign<C: EcdsaCurve>(secret: &[u8], message: &[u8]) -> Result<()> {
    let key = SigningKey::<C>::from_slice(secret)?;
    key.verifying_key().verify_with::<Sha256>(message, &key.sign_with::<Sha256>(message))
}

fn verify(key: &[u8], signature: &[u8]) -> Result<()> {
    ed521::VerifyingKey::from_slice(key)?.verify(b"", &ed521::Signature::from_slice(signature)?)
}
