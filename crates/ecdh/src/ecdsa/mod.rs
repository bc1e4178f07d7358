//! ECDSA (FIPS 186, SEC 1) on the binary curves and P-521 (feature `ecdsa`).
//!
//! ```
//! use ecdh::ecdsa::{Signature, SigningKey, VerifyingKey};
//! use ecdh::{SecretKey, curves::K283, sha2::Sha256};
//!
//! let secret = SecretKey::<K283>::generate()?;
//! let verifier = VerifyingKey::from(secret.public_key());
//! let der = SigningKey::from(secret).sign_with::<Sha256>(b"message").to_der();
//!
//! verifier.verify_with::<Sha256>(b"message", &Signature::from_der(&der)?)?;
//! # Ok::<(), ecdh::Error>(())
//! ```
//!
//! Signing is deterministic (RFC 6979) unless hedged, and constant time in the key and the nonce.
//! It does reveal how many candidates RFC 6979 discarded, which says nothing about the one that it
//! kept. Verifying is not constant time: its inputs are public.
//!
//! If (r, s) is valid, so is (r, n − s). Do not use a signature as an identifier.

pub mod hazmat;
mod nonce;
mod sign;
mod signature;
mod traits;
mod verify;

use digest::Digest;
use digest::common::BlockSizeUser;
use sha2::{Sha256, Sha384, Sha512};

pub use self::sign::SigningKey;
pub use self::signature::{DerBytes, Signature, SignatureBytes};
#[cfg(feature = "alloc")]
pub use self::verify::PreparedVerifyingKey;
pub use self::verify::VerifyingKey;
#[cfg(feature = "alloc")]
pub(crate) use self::verify::verify_each;
use crate::{Curve, FieldBytes, Scalar, curves};

/// A curve on which ECDSA is defined: every built-in one but E-521.
///
/// ```compile_fail,E0277
/// fn sign(key: &ecdh::ecdsa::SigningKey<ecdh::curves::E521>) {}
/// ```
#[diagnostic::on_unimplemented(
    message = "ECDSA is not defined on `{Self}`",
    note = "E521 has its own signatures, in `ecdh::ed521`",
    note = "generic code needs the bound `C: ecdh::ecdsa::EcdsaCurve`; implement it for a curve of your own"
)]
pub trait EcdsaCurve: Curve {
    /// The hash of the [`Signer`](::signature::Signer) and [`Verifier`](::signature::Verifier)
    /// traits. The built-in curves follow RFC 5656: SHA-256 up to 256 bits, SHA-384 on K-283 and
    /// B-283, and SHA-512 above.
    type DefaultHash: SigningHash;
}

/// A hash that can drive the HMAC of RFC 6979, as all of RustCrypto's fixed-length hashes can.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a hash that ECDSA can sign with",
    note = "use a hash built on `digest` 0.11, for example `ecdh::sha2::Sha256`"
)]
pub trait SigningHash: Digest + BlockSizeUser + Clone {}

#[diagnostic::do_not_recommend]
impl<D: Digest + BlockSizeUser + Clone> SigningHash for D {}

macro_rules! default_hash {
    ($hash:ty: $($curve:ident),*) => {$(
        impl EcdsaCurve for curves::$curve {
            type DefaultHash = $hash;
        }
    )*};
}

default_hash!(Sha256: K163, B163, Sect163r1, Sect193r1, Sect193r2, K233, B233, Sect239k1, Curve2251);
default_hash!(Sha384: K283, B283);
default_hash!(Sha512: K409, B409, K571, B571, P521);

/// The leftmost bits of `bytes`, as many as n has, at the width of n: RFC 6979's `bits2int`.
fn leftmost_bits<C: Curve>(bytes: &[u8]) -> FieldBytes {
    let width = Scalar::<C>::BYTES;
    let kept = &bytes[..bytes.len().min(width)];
    let shift = (8 * kept.len()).saturating_sub(Scalar::<C>::BITS);
    let mut value = FieldBytes::zeros(width);
    let mut previous = 0;
    for (shifted, &byte) in value[width - kept.len()..].iter_mut().zip(kept) {
        *shifted = (u16::from_be_bytes([previous, byte]) >> shift) as u8;
        previous = byte;
    }
    value
}

/// The scalar e that a hash stands for.
fn hash_to_scalar<C: Curve>(hash: &[u8]) -> Scalar<C> {
    Scalar::from_bytes_mod_order(&leftmost_bits::<C>(hash))
}
