//! Key generation, encodings, key files and agreement on a curve chosen at run time.

use alloc::string::String;
use alloc::vec::Vec;

use rand_core::CryptoRng;
use zeroize::{ZeroizeOnDrop, Zeroizing};

use super::{AnyCurve, AnyPublicKey, AnySecretKey};
use crate::file::structure::{PublicFields, SecretFields};
use crate::file::{Kind, PemKey, is_pem};
use crate::{Error, FieldBytes, PointBytes, PublicKey, Result, SecretKey, SharedSecret};

impl AnySecretKey {
    /// A new key from the system's generator (feature `std`).
    #[cfg(feature = "std")]
    pub fn generate(curve: AnyCurve) -> Result<Self> {
        on_curve!(curve, AnyCurve => SecretKey::<C>::generate().map(Self::from))
    }

    /// A new key from `rng`.
    pub fn random(curve: AnyCurve, rng: &mut dyn CryptoRng) -> Self {
        on_curve!(curve, AnyCurve => SecretKey::<C>::random(rng).into())
    }

    /// See [`SecretKey::from_slice`].
    pub fn from_slice(curve: AnyCurve, bytes: &[u8]) -> Result<Self> {
        on_curve!(curve, AnyCurve => SecretKey::<C>::from_slice(bytes).map(Self::from))
    }

    /// See [`SecretKey::from_pem`].
    pub fn from_pem(text: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_fields(&PemKey::find(text.as_ref(), Kind::Secret)?.secret_fields()?)
    }

    /// See [`SecretKey::from_der`].
    pub fn from_der(bytes: &[u8]) -> Result<Self> {
        Self::from_fields(&SecretFields::from_der(bytes)?)
    }

    /// Reads a key file of either form.
    pub fn from_pem_or_der(file: &[u8]) -> Result<Self> {
        if is_pem(file) { Self::from_pem(file) } else { Self::from_der(file) }
    }

    fn from_fields(fields: &SecretFields<'_>) -> Result<Self> {
        let domain = fields.domains().next().ok_or(Error::MissingCurve)?;
        let curve = domain.identify()?.name.parse()?;
        on_curve!(curve, AnyCurve => SecretKey::<C>::from_fields(fields).map(Self::from))
    }

    /// The key's curve.
    pub fn curve(&self) -> AnyCurve {
        on_curve!(self, Self(key) => key.into())
    }

    /// See [`SecretKey::to_bytes`].
    pub fn to_bytes(&self) -> Zeroizing<FieldBytes> {
        on_curve!(self, Self(key) => key.to_bytes())
    }

    /// See [`SecretKey::to_pem`].
    pub fn to_pem(&self) -> Result<Zeroizing<String>> {
        on_curve!(self, Self(key) => key.to_pem())
    }

    /// See [`SecretKey::to_der`].
    pub fn to_der(&self) -> Result<Zeroizing<Vec<u8>>> {
        on_curve!(self, Self(key) => key.to_der())
    }

    /// Computes the public key.
    pub fn public_key(&self) -> AnyPublicKey {
        on_curve!(self, Self(key) => key.public_key().into())
    }

    /// [`diffie_hellman`](crate::diffie_hellman). Fails if the peer is on another curve.
    pub fn diffie_hellman(&self, peer: &AnyPublicKey) -> Result<SharedSecret<AnyCurve>> {
        on_curve!(self, Self(key) => {
            Ok(SharedSecret::new(*crate::diffie_hellman(key, &(*peer).try_into()?).0))
        })
    }

    /// [`cofactor_diffie_hellman`](crate::cofactor_diffie_hellman). Fails if the peer is on
    /// another curve.
    pub fn cofactor_diffie_hellman(&self, peer: &AnyPublicKey) -> Result<SharedSecret<AnyCurve>> {
        on_curve!(self, Self(key) => Self::from(key.times_cofactor())).diffie_hellman(peer)
    }
}

impl ZeroizeOnDrop for AnySecretKey {}

impl AnyPublicKey {
    /// See [`PublicKey::from_slice`].
    pub fn from_slice(curve: AnyCurve, bytes: &[u8]) -> Result<Self> {
        on_curve!(curve, AnyCurve => PublicKey::<C>::from_slice(bytes).map(Self::from))
    }

    /// See [`PublicKey::from_pem`].
    pub fn from_pem(text: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_der(&PemKey::find(text.as_ref(), Kind::Public)?.der)
    }

    /// See [`PublicKey::from_der`].
    pub fn from_der(bytes: &[u8]) -> Result<Self> {
        let fields = PublicFields::from_der(bytes)?;
        let curve = fields.domain.identify()?.name.parse()?;
        on_curve!(curve, AnyCurve => PublicKey::<C>::from_fields(&fields).map(Self::from))
    }

    /// Reads a key file of either form.
    pub fn from_pem_or_der(file: &[u8]) -> Result<Self> {
        if is_pem(file) { Self::from_pem(file) } else { Self::from_der(file) }
    }

    /// The key's curve.
    pub fn curve(&self) -> AnyCurve {
        on_curve!(self, Self(key) => key.into())
    }

    /// See [`PublicKey::to_bytes`].
    pub fn to_bytes(&self) -> PointBytes {
        on_curve!(self, Self(key) => key.to_bytes())
    }

    /// See [`PublicKey::to_compressed_bytes`].
    pub fn to_compressed_bytes(&self) -> PointBytes {
        on_curve!(self, Self(key) => key.to_compressed_bytes())
    }

    /// See [`PublicKey::to_pem`].
    pub fn to_pem(&self) -> Result<String> {
        on_curve!(self, Self(key) => key.to_pem())
    }

    /// See [`PublicKey::to_der`].
    pub fn to_der(&self) -> Result<Vec<u8>> {
        on_curve!(self, Self(key) => key.to_der())
    }
}
