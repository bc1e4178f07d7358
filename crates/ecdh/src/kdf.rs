//! Key derivation: HKDF, ANSI X9.63 and the one-step KDF of NIST SP 800-56C (feature `kdf`).
//!
//! Each is a method of [`SharedSecret`], and a function here for a secret that is joined from
//! several agreements. All fill `key`, whose length the caller chooses.
//!
//! ```
//! use ecdh::{SecretKey, curves::K283, sha2::Sha256};
//!
//! # let peer = SecretKey::<K283>::generate()?.public_key();
//! let shared = ecdh::diffie_hellman(&SecretKey::generate()?, &peer);
//! let mut key = [0; 32];
//! shared.hkdf::<Sha256>(b"salt", b"my protocol, client to server", &mut key)?;
//! # Ok::<(), ecdh::Error>(())
//! ```

use digest::common::BlockSizeUser;
use digest::{Digest, FixedOutputReset};
pub use hkdf::SimpleHkdf;

use crate::{Error, Result, SharedSecret};

/// HKDF (RFC 5869). An empty `salt` is the same as none.
pub fn hkdf<D: Digest + BlockSizeUser + Clone>(
    secret: &[u8],
    salt: &[u8],
    info: &[u8],
    key: &mut [u8],
) -> Result<()> {
    check_lengths(secret, key, 255 * <D as Digest>::output_size() as u64)?;
    SimpleHkdf::<D>::new(Some(salt), secret).expand(info, key).or(Err(Error::KdfInputLength))
}

/// The KDF of ANSI X9.63 and SEC 1, with blocks D(secret ‖ counter ‖ shared_info).
pub fn x963<D: Digest + FixedOutputReset>(
    secret: &[u8],
    shared_info: &[u8],
    key: &mut [u8],
) -> Result<()> {
    check_lengths(secret, key, counter_mode_limit::<D>())?;
    ansi_x963_kdf::derive_key_into::<D>(secret, shared_info, key).or(Err(Error::KdfInputLength))
}

/// The one-step KDF of NIST SP 800-56C, with blocks D(counter ‖ secret ‖ fixed_info).
#[doc(alias = "concat_kdf")]
pub fn one_step<D: Digest + FixedOutputReset>(
    secret: &[u8],
    fixed_info: &[u8],
    key: &mut [u8],
) -> Result<()> {
    check_lengths(secret, key, counter_mode_limit::<D>())?;
    one_step_kdf::derive_key_into::<D>(secret, fixed_info, key).or(Err(Error::KdfInputLength))
}

/// The most bytes that a 32-bit block counter can give.
fn counter_mode_limit<D: Digest>() -> u64 {
    <D as Digest>::output_size() as u64 * u64::from(u32::MAX) - 1
}

fn check_lengths(secret: &[u8], key: &[u8], max: u64) -> Result<()> {
    if secret.is_empty() {
        return Err(Error::KdfInputLength);
    }
    if !(1..=max).contains(&(key.len() as u64)) {
        return Err(Error::KdfOutputLength { max, found: key.len() });
    }
    Ok(())
}

/// Key derivation, with the feature `kdf`.
impl<C> SharedSecret<C> {
    /// Fills `key` by [`hkdf()`].
    pub fn hkdf<D: Digest + BlockSizeUser + Clone>(
        &self,
        salt: &[u8],
        info: &[u8],
        key: &mut [u8],
    ) -> Result<()> {
        hkdf::<D>(self.raw_secret_bytes(), salt, info, key)
    }

    /// The first step of HKDF, from which to [`expand`](SimpleHkdf::expand) several keys.
    pub fn extract<D: Digest + BlockSizeUser + Clone>(&self, salt: Option<&[u8]>) -> SimpleHkdf<D> {
        SimpleHkdf::new(salt, self.raw_secret_bytes())
    }

    /// Fills `key` by [`x963`].
    pub fn x963_kdf<D: Digest + FixedOutputReset>(
        &self,
        shared_info: &[u8],
        key: &mut [u8],
    ) -> Result<()> {
        x963::<D>(self.raw_secret_bytes(), shared_info, key)
    }

    /// Fills `key` by [`one_step`].
    pub fn one_step_kdf<D: Digest + FixedOutputReset>(
        &self,
        fixed_info: &[u8],
        key: &mut [u8],
    ) -> Result<()> {
        one_step::<D>(self.raw_secret_bytes(), fixed_info, key)
    }
}
