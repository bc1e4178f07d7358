//! Key files: PKCS#8, SEC 1 and SubjectPublicKeyInfo, as PEM or DER.
//!
//! Reading goes one way: [`pem`] cuts out the DER, [`structure`] finds its fields, [`domain`]
//! recognises the curve, and only the last step, here, is generic and does arithmetic.

pub(crate) mod domain;
mod pem;
pub(crate) mod structure;
mod traits;
mod write;

use alloc::string::String;
use alloc::vec::Vec;
use core::cell::LazyCell;

use zeroize::Zeroizing;

use self::domain::Parameters;
pub(crate) use self::pem::{PemKey, is_pem};
use self::structure::{PublicFields, SecretFields};
use crate::{Curve, Error, PublicKey, Result, SecretKey};

/// The size of the largest key file that is read (feature `pem`): 1 MiB.
pub const MAX_KEY_FILE_BYTES: usize = 1 << 20;

/// Which key of a pair a caller wants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Secret,
    Public,
}

impl Kind {
    fn adjective(self) -> &'static str {
        match self {
            Self::Secret => "secret",
            Self::Public => "public",
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Secret => "a secret (private) key",
            Self::Public => "a public key",
        }
    }

    /// The error for a file that holds `found` instead.
    fn but_found(self, found: &'static str) -> Error {
        Error::WrongContent { expected: self.description(), found }
    }

    fn no_file_form(self, curve: &Parameters) -> Error {
        Error::NoFileForm { curve: curve.name, kind: self.adjective() }
    }
}

/// Refuses what is no key file by its size alone.
fn check_size(file: &[u8], wanted: Kind) -> Result<()> {
    match file.len() {
        0 => Err(wanted.but_found("an empty file")),
        1..=MAX_KEY_FILE_BYTES => Ok(()),
        _ => Err(Error::FileTooLarge { limit: MAX_KEY_FILE_BYTES }),
    }
}

/// Key files, with the feature `pem`.
impl<C: Curve> SecretKey<C> {
    /// Reads the one secret key in PEM text: PKCS#8 (`PRIVATE KEY`) or SEC 1 (`EC PRIVATE KEY`).
    ///
    /// Other blocks, text around them, line ends and spacing make no difference. The curve may be
    /// named or given by explicit parameters; a file that states none is taken to be on `C`. An
    /// embedded public key must match the secret.
    ///
    /// ```
    /// use ecdh::{SecretKey, curves::K283};
    ///
    /// let secret = SecretKey::<K283>::generate()?;
    /// let text = secret.to_pem()?;
    /// assert_eq!(SecretKey::from_pem(&text)?, secret);
    /// # Ok::<(), ecdh::Error>(())
    /// ```
    pub fn from_pem(text: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_fields(&PemKey::find(text.as_ref(), Kind::Secret)?.secret_fields()?)
    }

    /// Reads PKCS#8 or SEC 1 DER.
    pub fn from_der(bytes: &[u8]) -> Result<Self> {
        Self::from_fields(&SecretFields::from_der(bytes)?)
    }

    /// PKCS#8 PEM, byte for byte as `openssl genpkey` writes it.
    ///
    /// Fails on curve2251 and E-521, which have no standard form.
    pub fn to_pem(&self) -> Result<Zeroizing<String>> {
        Ok(Zeroizing::new(write::pem("PRIVATE KEY", &self.to_der()?)))
    }

    /// The DER inside [`to_pem`](Self::to_pem).
    pub fn to_der(&self) -> Result<Zeroizing<Vec<u8>>> {
        let point = self.public_key().to_bytes();
        write::pkcs8(Parameters::of::<C>(), &self.to_bytes(), &point)
    }

    pub(crate) fn from_fields(fields: &SecretFields<'_>) -> Result<Self> {
        fields.domains().try_for_each(|domain| domain.expect::<C>())?;
        if Parameters::of::<C>().is_edwards() {
            return Err(Kind::Secret.no_file_form(Parameters::of::<C>()));
        }
        let secret = Self::from_any_width(fields.scalar)?;
        let public = LazyCell::new(|| secret.public_key());
        if !fields.points().all(|embedded| public.is_encoded_by(embedded)) {
            return Err(Error::PublicKeyMismatch);
        }
        Ok(secret)
    }
}

/// Key files, with the feature `pem`.
impl<C: Curve> PublicKey<C> {
    /// Reads and validates the one SubjectPublicKeyInfo (`PUBLIC KEY`) in PEM text, which may
    /// vary as for [`SecretKey::from_pem`].
    pub fn from_pem(text: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_der(&PemKey::find(text.as_ref(), Kind::Public)?.der)
    }

    /// Reads and validates SubjectPublicKeyInfo DER.
    pub fn from_der(bytes: &[u8]) -> Result<Self> {
        Self::from_fields(&PublicFields::from_der(bytes)?)
    }

    /// SubjectPublicKeyInfo PEM, byte for byte as `openssl pkey -pubout` writes it. An E-521 key
    /// is written as an Ed521 key, as in ICP-Brasil's certificates.
    ///
    /// Fails on curve2251, which has no standard form.
    pub fn to_pem(&self) -> Result<String> {
        Ok(write::pem("PUBLIC KEY", &self.to_der()?))
    }

    /// The DER inside [`to_pem`](Self::to_pem).
    pub fn to_der(&self) -> Result<Vec<u8>> {
        write::spki(Parameters::of::<C>(), &self.to_bytes())
    }

    pub(crate) fn from_fields(fields: &PublicFields<'_>) -> Result<Self> {
        fields.domain.expect::<C>()?;
        Self::from_slice(fields.point)
    }

    /// Whether `bytes` are one of this key's SEC 1 forms. Encoding is cheaper than decoding.
    fn is_encoded_by(&self, bytes: &[u8]) -> bool {
        match bytes {
            [2 | 3, ..] => *self.to_compressed_bytes() == *bytes,
            [tag @ (6 | 7), xy @ ..] => {
                self.to_compressed_bytes()[0] == tag - 4 && self.to_bytes()[1..] == *xy
            }
            _ => *self.to_bytes() == *bytes,
        }
    }
}
