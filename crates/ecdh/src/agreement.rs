//! Diffie-Hellman key agreement.

use core::fmt;
use core::marker::PhantomData;

use rand_core::{CryptoRng, TryCryptoRng};
use subtle::{Choice, ConstantTimeEq};
use zeroize::{ZeroizeOnDrop, Zeroizing};

use crate::{Curve, CurvePoint, FieldBytes, PublicKey, SecretKey};

/// x(kP): the plain form of SEC 1, and the default of OpenSSL and Java.
///
/// Keys of different curves do not mix:
///
/// ```compile_fail,E0308
/// # use ecdh::{PublicKey, SecretKey, curves::{B283, K283}};
/// fn mix(secret: &SecretKey<K283>, peer: &PublicKey<B283>) {
///     ecdh::diffie_hellman(secret, peer);
/// }
/// ```
pub fn diffie_hellman<C: Curve>(secret: &SecretKey<C>, peer: &PublicKey<C>) -> SharedSecret<C> {
    SharedSecret::new(peer.0.agree(secret.as_scalar()))
}

/// x(hkP): the cofactor form of NIST SP 800-56A. It differs from [`diffie_hellman`] on every
/// curve but P-521, so both parties must use the same one.
pub fn cofactor_diffie_hellman<C: Curve>(
    secret: &SecretKey<C>,
    peer: &PublicKey<C>,
) -> SharedSecret<C> {
    diffie_hellman(&secret.times_cofactor(), peer)
}

/// The result of key agreement on the curve `C`.
///
/// It is wiped on drop, compares in constant time, and shows nothing secret with `Debug`.
#[derive(Clone, PartialEq, Eq)]
pub struct SharedSecret<C>(pub(crate) Zeroizing<FieldBytes>, PhantomData<C>);

impl<C> SharedSecret<C> {
    pub(crate) fn new(coordinate: FieldBytes) -> Self {
        Self(Zeroizing::new(coordinate), PhantomData)
    }

    /// The shared point's x, big-endian at the field's width, leading zeros included. On E-521
    /// it is y, which no standard covers.
    ///
    /// These bytes are not uniformly random: pass them through a key derivation function.
    pub fn raw_secret_bytes(&self) -> &[u8] {
        &self.0
    }
}

impl<C> ConstantTimeEq for SharedSecret<C> {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.0.ct_eq(&other.0)
    }
}

impl<C> ZeroizeOnDrop for SharedSecret<C> {}

impl<C> fmt::Debug for SharedSecret<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SharedSecret(..)")
    }
}

/// A secret key for one agreement. It cannot be exported or cloned, and is wiped once used.
///
/// ```compile_fail,E0382
/// # use ecdh::{EphemeralSecret, PublicKey, curves::K283};
/// fn twice(once: EphemeralSecret<K283>, peer: &PublicKey<K283>) {
///     once.diffie_hellman(peer);
///     once.diffie_hellman(peer);
/// }
/// ```
///
/// ```compile_fail,E0599
/// # use ecdh::{EphemeralSecret, curves::K283};
/// fn copy(once: EphemeralSecret<K283>) {
///     once.clone();
/// }
/// ```
///
/// ```compile_fail,E0599
/// # use ecdh::{EphemeralSecret, curves::K283};
/// fn export(once: EphemeralSecret<K283>) {
///     once.to_bytes();
/// }
/// ```
pub struct EphemeralSecret<C: Curve>(pub(crate) SecretKey<C>);

impl<C: Curve> EphemeralSecret<C> {
    /// A new secret from the system's generator (feature `std`).
    #[cfg(feature = "std")]
    pub fn generate() -> crate::Result<Self> {
        SecretKey::generate().map(Self)
    }

    /// A new secret from `rng`.
    pub fn random<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        Self(SecretKey::random(rng))
    }

    /// A new secret from a generator that can fail.
    pub fn try_random<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        SecretKey::try_random(rng).map(Self)
    }

    /// Computes the public key to send to the peer.
    pub fn public_key(&self) -> PublicKey<C> {
        self.0.public_key()
    }

    /// Uses up the secret in [`diffie_hellman`].
    pub fn diffie_hellman(self, peer: &PublicKey<C>) -> SharedSecret<C> {
        diffie_hellman(&self.0, peer)
    }

    /// Uses up the secret in [`cofactor_diffie_hellman`].
    pub fn cofactor_diffie_hellman(self, peer: &PublicKey<C>) -> SharedSecret<C> {
        cofactor_diffie_hellman(&self.0, peer)
    }
}

impl<C: Curve> From<&EphemeralSecret<C>> for PublicKey<C> {
    fn from(secret: &EphemeralSecret<C>) -> Self {
        secret.public_key()
    }
}

impl<C: Curve> ZeroizeOnDrop for EphemeralSecret<C> {}

impl<C: Curve> fmt::Debug for EphemeralSecret<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "EphemeralSecret<{}>(..)", C::NAME)
    }
}
