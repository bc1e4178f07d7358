//! Tells the DER structures of key files apart, and finds their fields.

use core::ops::Deref;

use der::asn1::{AnyRef, BitStringRef, ContextSpecific, ObjectIdentifier, OctetStringRef};
use der::{Decode, ErrorKind, Reader, Tag, TagMode, TagNumber, Tagged};
use pkcs8::{PrivateKeyInfoRef, SubjectPublicKeyInfoRef};

use super::domain::Domain;
use super::{Kind, check_size, is_pem};
use crate::{Error, Result};

/// What a PEM block or a DER file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Pkcs8,
    Sec1,
    Encrypted,
    Spki,
    Certificate,
    Parameters,
    OtherAlgorithm(Kind, ObjectIdentifier),
    OtherSecret(&'static str),
    Other(&'static str),
}

impl Content {
    /// Tells by the types of the first fields.
    fn of_der(der: &[u8], wanted: Kind) -> Result<Self> {
        use Tag::{BitString, Integer, OctetString, Sequence};

        check_size(der, wanted)?;
        let fields = match AnyRef::from_der(der).and_then(LeadingFields::of) {
            Ok(fields) => fields,
            Err(_) if is_pem(der) => return Ok(Self::Other("PEM text, which `from_pem` reads")),
            Err(_) if <ObjectIdentifier>::from_der(der).is_ok() => return Ok(Self::Parameters),
            Err(_) if der[0] != 0x30 => return Ok(Self::Other("neither a PEM block nor DER")),
            Err(error) => return Err(malformed("DER")(error)),
        };
        let tags = fields.padded.map(|field| field.tag());
        Ok(match tags[..fields.len().min(3)] {
            [Integer, Sequence, OctetString] => Self::Pkcs8,
            [Integer, OctetString, ..] => Self::Sec1,
            [Sequence, OctetString] => Self::Encrypted,
            [Sequence, BitString] => Self::Spki,
            [Sequence, Sequence, BitString] => Self::Certificate,
            [Integer, Sequence, Sequence] if fields.len() > 3 => Self::Parameters,
            [Integer, Sequence] | [Integer, Sequence, Sequence] => Self::Other(
                "a PKCS#12 store; get its contents with `openssl pkcs12 -in STORE -noenc`",
            ),
            [Integer, Integer, Integer] => Self::Other("a key of another algorithm, RSA or DSA"),
            _ => Self::Other("DER that is not PKCS#8, SEC 1 or SubjectPublicKeyInfo"),
        })
    }

    /// Which key of a pair this is, readable or not.
    pub(super) fn kind(self) -> Option<Kind> {
        match self {
            Self::Pkcs8 | Self::Sec1 | Self::Encrypted | Self::OtherSecret(_) => Some(Kind::Secret),
            Self::Spki => Some(Kind::Public),
            Self::OtherAlgorithm(kind, _) => Some(kind),
            Self::Certificate | Self::Parameters | Self::Other(_) => None,
        }
    }

    /// Succeeds on a readable key of the `wanted` kind.
    pub(super) fn expect(self, wanted: Kind) -> Result<Self> {
        match (wanted, self) {
            (Kind::Secret, Self::Pkcs8 | Self::Sec1) | (Kind::Public, Self::Spki) => Ok(self),
            _ => Err(self.refusal(wanted)),
        }
    }

    /// Why this is not a readable key of the `wanted` kind.
    pub(super) fn refusal(self, wanted: Kind) -> Error {
        wanted.but_found(match self {
            Self::Encrypted if wanted == Kind::Secret => return Error::EncryptedKey,
            Self::OtherAlgorithm(_, oid) => return Error::OtherAlgorithm { oid },
            Self::Pkcs8 | Self::Sec1 | Self::Encrypted => {
                "a secret (private) key; get its public key with `openssl pkey -in KEY -pubout`"
            }
            Self::Spki => Kind::Public.description(),
            Self::Certificate if wanted == Kind::Public => {
                "a certificate; get its key with `openssl x509 -in CERT -pubkey -noout`"
            }
            Self::Certificate => "a certificate, which holds only a public key",
            Self::Parameters => "only EC parameters",
            Self::OtherSecret(description) | Self::Other(description) => description,
        })
    }
}

/// The first fields of a SEQUENCE. In a `Vec`, their padding would carry old contents of the stack,
/// which may be secret, to the heap.
pub(super) struct LeadingFields<'a> {
    padded: [AnyRef<'a>; 6],
    len: usize,
}

impl<'a> LeadingFields<'a> {
    pub(super) fn of(sequence: AnyRef<'a>) -> der::Result<Self> {
        sequence.sequence(|reader| {
            let mut fields = Self { padded: [AnyRef::NULL; _], len: 0 };
            while !reader.is_finished() {
                let field = reader.decode()?;
                if let Some(slot) = fields.padded.get_mut(fields.len) {
                    *slot = field;
                    fields.len += 1;
                }
            }
            Ok(fields)
        })
    }
}

impl<'a> Deref for LeadingFields<'a> {
    type Target = [AnyRef<'a>];

    fn deref(&self) -> &Self::Target {
        &self.padded[..self.len]
    }
}

/// The fields of a secret key. PKCS#8 wraps SEC 1, and either layer may state the curve and the
/// public key.
pub(crate) struct SecretFields<'a> {
    pub(super) scalar: &'a [u8],
    pub(super) outer_domain: Option<Domain<'a>>,
    inner_domain: Option<Domain<'a>>,
    outer_point: Option<BitStringRef<'a>>,
    inner_point: Option<BitStringRef<'a>>,
}

impl<'a> SecretFields<'a> {
    pub(crate) fn from_der(der: &'a [u8]) -> Result<Self> {
        match Content::of_der(der, Kind::Secret)?.expect(Kind::Secret)? {
            Content::Sec1 => Self::from_sec1(der),
            _ => Self::from_pkcs8(&Decode::from_der(der).map_err(malformed("PKCS#8"))?),
        }
    }

    pub(super) fn from_pkcs8(info: &PrivateKeyInfoRef<'a>) -> Result<Self> {
        let outer_domain = Domain::from_algorithm(&info.algorithm)?;
        if let Some(Domain::Ed521) = outer_domain {
            return Err(Kind::Secret.no_file_form(Domain::Ed521.identify()?));
        }
        let inner = Self::from_sec1(info.private_key.as_bytes())?;
        Ok(Self { outer_domain, outer_point: info.public_key, ..inner })
    }

    /// `sec1::EcPrivateKey` would refuse explicit parameters.
    fn from_sec1(der: &'a [u8]) -> Result<Self> {
        let malformed = malformed("a SEC 1 ECPrivateKey of version 1");
        let (scalar, parameters, inner_point) = AnyRef::from_der(der)
            .and_then(|key| {
                key.sequence(|fields| {
                    if fields.decode::<u8>()? != 1 {
                        return Err(Tag::Integer.value_error().into());
                    }
                    let scalar = fields.decode::<&OctetStringRef>()?.as_bytes();
                    let parameters = ContextSpecific::decode_explicit(fields, TagNumber(0))?;
                    let point = fields.context_specific(TagNumber(1), TagMode::Explicit)?;
                    Ok((scalar, parameters, point))
                })
            })
            .map_err(malformed)?;
        let inner_domain = Domain::from_parameters(parameters.map(|field| field.value))?;
        Ok(Self { scalar, outer_domain: None, inner_domain, outer_point: None, inner_point })
    }

    /// Every statement of the curve.
    pub(crate) fn domains(&self) -> impl Iterator<Item = &Domain<'a>> {
        self.outer_domain.iter().chain(&self.inner_domain)
    }

    /// Every statement of the public key.
    pub(super) fn points(&self) -> impl Iterator<Item = &'a [u8]> {
        self.outer_point.into_iter().chain(self.inner_point).map(|bits| bits.raw_bytes())
    }
}

/// The fields of a public key.
pub(crate) struct PublicFields<'a> {
    pub(crate) domain: Domain<'a>,
    pub(super) point: &'a [u8],
}

impl<'a> PublicFields<'a> {
    pub(crate) fn from_der(der: &'a [u8]) -> Result<Self> {
        Content::of_der(der, Kind::Public)?.expect(Kind::Public)?;
        Self::from_spki(&Decode::from_der(der).map_err(malformed("SubjectPublicKeyInfo"))?)
    }

    pub(super) fn from_spki(info: &SubjectPublicKeyInfoRef<'a>) -> Result<Self> {
        let domain = Domain::from_algorithm(&info.algorithm)?.ok_or(Error::MissingCurve)?;
        let point = info.subject_public_key.as_bytes();
        let expected = "a point of whole bytes";
        Ok(Self { domain, point: point.ok_or(Error::MalformedFile { expected })? })
    }
}

/// Names the cause of a failure to decode the structure `expected`.
pub(super) fn malformed(expected: &'static str) -> impl Fn(der::Error) -> Error {
    move |error| match error.kind() {
        ErrorKind::Incomplete { .. } => Error::TruncatedFile,
        ErrorKind::TrailingData { .. } => {
            Error::MalformedFile { expected: "no trailing data after the key" }
        }
        _ => Error::MalformedFile { expected },
    }
}
