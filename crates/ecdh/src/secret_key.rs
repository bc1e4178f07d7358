//! Long-lived secret keys.

use core::fmt;

use rand_core::{CryptoRng, TryCryptoRng};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use zeroize::{ZeroizeOnDrop, Zeroizing};

use crate::{Curve, CurvePoint, Error, FieldBytes, PublicKey, Result, Scalar};

/// How many leading zero bytes another library may have left off a key. At most one random key in
/// 2^32 is shorter, so such input is far more likely a password or a key for a smaller curve.
const MAX_MISSING_BYTES: usize = 4;

/// A scalar from 1 to n − 1.
///
/// It is wiped on drop, compares in constant time, and shows nothing secret with `Debug`.
#[derive(Clone, PartialEq, Eq)]
pub struct SecretKey<C: Curve>(Zeroizing<Scalar<C>>);

impl<C: Curve> SecretKey<C> {
    /// A new key from the system's generator (feature `std`).
    #[cfg(feature = "std")]
    pub fn generate() -> Result<Self> {
        Self::try_random(&mut getrandom::SysRng)
            .map_err(|error| Error::Random { os_error: error.raw_os_error() })
    }

    /// A new key from `rng`.
    pub fn random<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        let Ok(key) = Self::try_random(rng);
        key
    }

    /// A new key from a generator that can fail.
    pub fn try_random<R: TryCryptoRng + ?Sized>(
        rng: &mut R,
    ) -> core::result::Result<Self, R::Error> {
        let mut scalar = Zeroizing::new(Scalar::try_random(rng)?);
        // Zero has probability 1/n: replacing it needs no branch and leaves no usable bias.
        let is_zero = scalar.is_zero();
        scalar.conditional_assign(&Scalar::ONE, is_zero);
        Ok(Self(scalar))
    }

    /// Decodes a big-endian integer from 1 to n − 1.
    ///
    /// It may have extra leading zeros, or be up to 4 bytes shorter than n, as other libraries
    /// write it. Shorter input would be a weak key and is refused.
    pub fn from_slice(bytes: &[u8]) -> Result<Self> {
        let (expected, found) = (Scalar::<C>::BYTES, bytes.len());
        if found + MAX_MISSING_BYTES < expected {
            return Err(Error::ScalarLength { curve: C::NAME, expected, found });
        }
        Self::from_any_width(bytes)
    }

    /// [`from_slice`](Self::from_slice) with no least length.
    pub(crate) fn from_any_width(bytes: &[u8]) -> Result<Self> {
        let width = Scalar::<C>::BYTES;
        let (excess, digits) = bytes.split_at(bytes.len().saturating_sub(width));
        if excess.iter().fold(0, |bits, byte| bits | byte) != 0 {
            return Err(Error::ScalarOutOfRange { curve: C::NAME });
        }
        let mut padded = Zeroizing::new(FieldBytes::zeros(width));
        padded[width - digits.len()..].copy_from_slice(digits);
        Self::from_scalar(Scalar::from_slice(&padded)?)
    }

    /// The key with this scalar, unless it is zero.
    pub fn from_scalar(scalar: Scalar<C>) -> Result<Self> {
        if scalar.is_zero().into() {
            return Err(Error::ScalarOutOfRange { curve: C::NAME });
        }
        Ok(Self(Zeroizing::new(scalar)))
    }

    /// The scalar. Copies of it are not wiped.
    pub fn as_scalar(&self) -> &Scalar<C> {
        &self.0
    }

    /// The big-endian bytes at the width of n, wiped on drop.
    pub fn to_bytes(&self) -> Zeroizing<FieldBytes> {
        Zeroizing::new(self.0.to_bytes())
    }

    /// Computes the public key kG.
    pub fn public_key(&self) -> PublicKey<C> {
        PublicKey(C::Affine::mul_base(&self.0))
    }

    /// The key hk mod n. Public keys have order n, so it gives the cofactor form of agreement.
    pub(crate) fn times_cofactor(&self) -> Self {
        Self(Zeroizing::new((1..C::COFACTOR).fold(*self.0, |sum, _| sum + *self.0)))
    }
}

impl<C: Curve> TryFrom<&[u8]> for SecretKey<C> {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self> {
        Self::from_slice(bytes)
    }
}

impl<C: Curve> ConstantTimeEq for SecretKey<C> {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.0.ct_eq(&other.0)
    }
}

impl<C: Curve> ZeroizeOnDrop for SecretKey<C> {}

impl<C: Curve> fmt::Debug for SecretKey<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SecretKey<{}>(..)", C::NAME)
    }
}
