//! Signing.

use core::fmt;

use ec_core::Integer;
use rand_core::{CryptoRng, TryCryptoRng};
use subtle::{Choice, ConstantTimeEq};
use zeroize::{ZeroizeOnDrop, Zeroizing};

use super::nonce::Drbg;
use super::{EcdsaCurve, Signature, SigningHash, VerifyingKey, hash_to_scalar, leftmost_bits};
use crate::{CurvePoint, Error, FieldBytes, Result, Scalar, SecretKey};

/// A secret key that makes ECDSA signatures.
#[derive(Clone, PartialEq, Eq)]
pub struct SigningKey<C: EcdsaCurve>(SecretKey<C>);

impl<C: EcdsaCurve> SigningKey<C> {
    /// A new key from the system's generator (feature `std`).
    #[cfg(feature = "std")]
    pub fn generate() -> Result<Self> {
        SecretKey::generate().map(Self)
    }

    /// A new key from `rng`.
    pub fn random<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        Self(SecretKey::random(rng))
    }

    /// See [`SecretKey::from_slice`].
    pub fn from_slice(bytes: &[u8]) -> Result<Self> {
        SecretKey::from_slice(bytes).map(Self)
    }

    /// See [`SecretKey::to_bytes`].
    pub fn to_bytes(&self) -> Zeroizing<FieldBytes> {
        self.0.to_bytes()
    }

    /// The key as a [`SecretKey`], which reads and writes key files.
    pub fn as_secret_key(&self) -> &SecretKey<C> {
        &self.0
    }

    /// Computes the key that verifies this one's signatures.
    pub fn verifying_key(&self) -> VerifyingKey<C> {
        self.0.public_key().into()
    }

    /// Signs `message` with the hash `D`, deterministically (RFC 6979).
    pub fn sign_with<D: SigningHash>(&self, message: &[u8]) -> Signature<C> {
        self.sign_streamed(D::new_with_prefix(message))
    }

    /// [`sign_with`](Self::sign_with) for a message that has been fed to `hasher`.
    pub fn sign_streamed<D: SigningHash>(&self, hasher: D) -> Signature<C> {
        self.sign_hash::<D>(&hasher.finalize(), &[]).0
    }

    /// [`sign_with`](Self::sign_with), with random bytes added to the nonce's seed (RFC 6979,
    /// section 3.6). That blunts fault attacks, and a weak `rng` cannot expose the key.
    pub fn sign_hedged<D: SigningHash>(
        &self,
        rng: &mut (impl CryptoRng + ?Sized),
        message: &[u8],
    ) -> Signature<C> {
        let Ok(signature) = self.sign_hash_hedged::<D, _>(rng, &D::digest(message));
        signature
    }

    pub(super) fn sign_hash_hedged<D: SigningHash, R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        hash: &[u8],
    ) -> core::result::Result<Signature<C>, R::Error> {
        let mut noise = Zeroizing::new(FieldBytes::zeros(Scalar::<C>::BYTES));
        rng.try_fill_bytes(&mut noise)?;
        Ok(self.sign_hash::<D>(hash, &noise).0)
    }

    /// The signature, and how many candidates for the nonce were discarded.
    pub(super) fn sign_hash<D: SigningHash>(
        &self,
        hash: &[u8],
        noise: &[u8],
    ) -> (Signature<C>, usize) {
        let e = hash_to_scalar(hash);
        let mut drbg = Drbg::<D>::new(&[&self.to_bytes(), &e.to_bytes(), noise]);
        let mut candidate = Zeroizing::new(FieldBytes::zeros(Scalar::<C>::BYTES));
        let mut retries = 0;
        loop {
            drbg.fill(&mut candidate);
            if let Some(signature) = self.sign_with_candidate(&e, &candidate) {
                return (signature, retries);
            }
            retries += 1;
        }
    }

    fn sign_with_candidate(&self, e: &Scalar<C>, candidate: &[u8]) -> Option<Signature<C>> {
        let bits = Zeroizing::new(leftmost_bits::<C>(candidate));
        let nonce = Scalar::from_integer(Integer::from_be_bytes(&bits)).into_option();
        self.sign_with_nonce(e, &Zeroizing::new(nonce?)).ok()
    }

    /// r = x(kG) and s = (e + rd)/k, unless k, r or s is zero.
    pub(super) fn sign_with_nonce(&self, e: &Scalar<C>, k: &Scalar<C>) -> Result<Signature<C>> {
        let r = Scalar::from_bytes_mod_order(&C::Affine::mul_base(k).shared_coordinate());
        let k_inverse = Zeroizing::new(k.invert().unwrap_or(Scalar::ZERO));
        Signature::from_scalars(r, *k_inverse * (*e + r * *self.0.as_scalar()))
    }
}

impl<C: EcdsaCurve> From<SecretKey<C>> for SigningKey<C> {
    fn from(secret: SecretKey<C>) -> Self {
        Self(secret)
    }
}

impl<C: EcdsaCurve> From<&SecretKey<C>> for SigningKey<C> {
    fn from(secret: &SecretKey<C>) -> Self {
        Self(secret.clone())
    }
}

impl<C: EcdsaCurve> From<SigningKey<C>> for SecretKey<C> {
    fn from(key: SigningKey<C>) -> Self {
        key.0
    }
}

impl<C: EcdsaCurve> TryFrom<&[u8]> for SigningKey<C> {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self> {
        Self::from_slice(bytes)
    }
}

impl<C: EcdsaCurve> ConstantTimeEq for SigningKey<C> {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.0.ct_eq(&other.0)
    }
}

impl<C: EcdsaCurve> ZeroizeOnDrop for SigningKey<C> {}

impl<C: EcdsaCurve> fmt::Debug for SigningKey<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SigningKey<{}>(..)", C::NAME)
    }
}
