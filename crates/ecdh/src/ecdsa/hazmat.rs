//! ECDSA on a ready-made hash, and with a given nonce.
//!
//! Anyone can make up a hash with a valid signature under any key. A verifier must therefore
//! compute the hash itself, from the message. These functions refuse a hash that is shorter than
//! 20 bytes or all zeros, the usual signs of a message or an empty buffer passed by mistake.

use super::{EcdsaCurve, Signature, SigningHash, SigningKey, VerifyingKey, hash_to_scalar};
use crate::{Error, Result, Scalar};

/// The length of SHA-1, the shortest hash that ECDSA has been approved with.
const MIN_HASH_BYTES: usize = 20;

/// Signs `hash`. RFC 6979 derives the nonce with `D`, which should be what made the hash.
pub fn sign_prehash<D: SigningHash, C: EcdsaCurve>(
    key: &SigningKey<C>,
    hash: &[u8],
) -> Result<Signature<C>> {
    Ok(key.sign_hash::<D>(checked(hash)?, &[]).0)
}

/// Checks that `signature` is the key's, over `hash`.
pub fn verify_prehash<C: EcdsaCurve>(
    key: &VerifyingKey<C>,
    hash: &[u8],
    signature: &Signature<C>,
) -> Result<()> {
    key.verify_hash(checked(hash)?, signature)
}

/// Signs `hash` with the given nonce, for known-answer tests.
///
/// A nonce that is known, used twice or even slightly biased gives away the key.
pub fn sign_prehash_with_nonce<C: EcdsaCurve>(
    key: &SigningKey<C>,
    hash: &[u8],
    nonce: &Scalar<C>,
) -> Result<Signature<C>> {
    key.sign_with_nonce(&hash_to_scalar(checked(hash)?), nonce)
}

/// How many candidates RFC 6979 discards when [`sign_prehash`] signs `hash`.
///
/// It is all that the time of signing depends on, so a check for leaks compares inputs that
/// agree in it.
pub fn nonce_retries<D: SigningHash, C: EcdsaCurve>(key: &SigningKey<C>, hash: &[u8]) -> usize {
    key.sign_hash::<D>(hash, &[]).1
}

pub(super) fn checked(hash: &[u8]) -> Result<&[u8]> {
    if hash.len() < MIN_HASH_BYTES {
        return Err(Error::HashTooShort { min: MIN_HASH_BYTES, found: hash.len() });
    }
    if hash.iter().fold(0, |bits, byte| bits | byte) == 0 {
        return Err(Error::ZeroHash);
    }
    Ok(hash)
}
