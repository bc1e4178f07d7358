//! Validated public keys.

use core::fmt;

use crate::{Curve, CurvePoint, Error, PointBytes, Result, SecretKey};

/// A point of the prime-order subgroup other than the identity, with canonical coordinates.
///
/// Every constructor validates in full, so key agreement cannot fail.
///
/// # Encodings
///
/// Points are encoded as in SEC 1, except on E-521, which has one form, that of Ed521: 66 bytes
/// with y little-endian, bits 521 to 526 zero, and the parity of x in bit 527.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PublicKey<C: Curve>(pub(crate) C::Affine);

impl<C: Curve> PublicKey<C> {
    /// Decodes and validates an uncompressed, compressed or hybrid point.
    #[doc(alias = "from_sec1_bytes")]
    pub fn from_slice(bytes: &[u8]) -> Result<Self> {
        C::Affine::from_slice(bytes).map(Self)
    }

    /// The key with this point, unless it is the identity.
    pub fn from_affine(point: C::Affine) -> Result<Self> {
        if point.is_identity().into() { Err(Error::Identity) } else { Ok(Self(point)) }
    }

    /// The point.
    pub fn as_affine(&self) -> &C::Affine {
        &self.0
    }

    /// The uncompressed encoding.
    #[doc(alias = "to_sec1_bytes")]
    pub fn to_bytes(&self) -> PointBytes {
        self.0.to_bytes()
    }

    /// The compressed encoding.
    pub fn to_compressed_bytes(&self) -> PointBytes {
        self.0.to_compressed_bytes()
    }
}

impl<C: Curve> From<&SecretKey<C>> for PublicKey<C> {
    fn from(secret: &SecretKey<C>) -> Self {
        secret.public_key()
    }
}

impl<C: Curve> TryFrom<&[u8]> for PublicKey<C> {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self> {
        Self::from_slice(bytes)
    }
}

impl<C: Curve> fmt::Debug for PublicKey<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PublicKey<{}>({:x})", C::NAME, self.to_bytes())
    }
}
