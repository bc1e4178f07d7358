//! The traits of `pkcs8` and `spki`. Their errors say less than ours, and their PEM is strict.

use pkcs8::{
    Document, EncodePrivateKey, EncodePublicKey, KeyError, PrivateKeyInfoRef, SecretDocument,
    SubjectPublicKeyInfoRef, spki,
};

use super::structure::{PublicFields, SecretFields};
use crate::{Curve, Error, PublicKey, SecretKey};

fn spki_error(error: Error) -> spki::Error {
    match error {
        Error::OtherAlgorithm { oid } | Error::UnknownCurve { oid } => {
            spki::Error::OidUnknown { oid }
        }
        Error::MissingCurve | Error::NoFileForm { .. } => spki::Error::AlgorithmParametersMissing,
        _ => spki::Error::KeyMalformed,
    }
}

fn pkcs8_error(error: Error) -> pkcs8::Error {
    match (error, spki_error(error)) {
        (Error::WrongCurve { .. } | Error::UnknownParameters, _) => {
            pkcs8::Error::ParametersMalformed
        }
        (_, spki::Error::KeyMalformed) => KeyError::Invalid.into(),
        (_, about_algorithm) => about_algorithm.into(),
    }
}

impl<C: Curve> TryFrom<PrivateKeyInfoRef<'_>> for SecretKey<C> {
    type Error = pkcs8::Error;

    fn try_from(info: PrivateKeyInfoRef<'_>) -> pkcs8::Result<Self> {
        let fields = SecretFields::from_pkcs8(&info);
        fields.and_then(|fields| Self::from_fields(&fields)).map_err(pkcs8_error)
    }
}

impl<C: Curve> EncodePrivateKey for SecretKey<C> {
    fn to_pkcs8_der(&self) -> pkcs8::Result<SecretDocument> {
        Ok(self.to_der().map_err(pkcs8_error)?.as_slice().try_into()?)
    }
}

impl<C: Curve> TryFrom<SubjectPublicKeyInfoRef<'_>> for PublicKey<C> {
    type Error = spki::Error;

    fn try_from(info: SubjectPublicKeyInfoRef<'_>) -> spki::Result<Self> {
        let fields = PublicFields::from_spki(&info);
        fields.and_then(|fields| Self::from_fields(&fields)).map_err(spki_error)
    }
}

impl<C: Curve> EncodePublicKey for PublicKey<C> {
    fn to_public_key_der(&self) -> spki::Result<Document> {
        Ok(self.to_der().map_err(spki_error)?.try_into()?)
    }
}

#[cfg(feature = "ecdsa")]
mod ecdsa {
    use super::*;
    use crate::ecdsa::{EcdsaCurve, SigningKey, VerifyingKey};

    impl<C: EcdsaCurve> TryFrom<PrivateKeyInfoRef<'_>> for SigningKey<C> {
        type Error = pkcs8::Error;

        fn try_from(info: PrivateKeyInfoRef<'_>) -> pkcs8::Result<Self> {
            SecretKey::try_from(info).map(Self::from)
        }
    }

    impl<C: EcdsaCurve> EncodePrivateKey for SigningKey<C> {
        fn to_pkcs8_der(&self) -> pkcs8::Result<SecretDocument> {
            self.as_secret_key().to_pkcs8_der()
        }
    }

    impl<C: EcdsaCurve> TryFrom<SubjectPublicKeyInfoRef<'_>> for VerifyingKey<C> {
        type Error = spki::Error;

        fn try_from(info: SubjectPublicKeyInfoRef<'_>) -> spki::Result<Self> {
            PublicKey::try_from(info).map(Self::from)
        }
    }

    impl<C: EcdsaCurve> EncodePublicKey for VerifyingKey<C> {
        fn to_public_key_der(&self) -> spki::Result<Document> {
            self.as_public_key().to_public_key_der()
        }
    }
}

#[cfg(feature = "ed521")]
mod ed521 {
    use super::*;
    use crate::ed521::VerifyingKey;

    impl TryFrom<SubjectPublicKeyInfoRef<'_>> for VerifyingKey {
        type Error = spki::Error;

        #[inline]
        fn try_from(info: SubjectPublicKeyInfoRef<'_>) -> spki::Result<Self> {
            PublicKey::try_from(info).map(Self::from)
        }
    }

    impl EncodePublicKey for VerifyingKey {
        #[inline]
        fn to_public_key_der(&self) -> spki::Result<Document> {
            self.as_public_key().to_public_key_der()
        }
    }
}
