//! The one error type of the family.

use core::fmt;

use const_oid::ObjectIdentifier;

/// A result whose error is [`Error`].
pub type Result<T> = core::result::Result<T, Error>;

/// Why an input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants' docs cover their fields")]
pub enum Error {
    /// An encoded point of `curve` has `found` bytes, where its form takes `expected`.
    PointLength { curve: &'static str, expected: usize, found: usize },
    /// An encoded scalar of `curve` has `found` bytes, where `expected` are usual.
    ScalarLength { curve: &'static str, expected: usize, found: usize },
    /// An encoded field element has `found` bytes instead of `expected`.
    ElementLength { expected: usize, found: usize },
    /// The first byte of a point is none of SEC 1's tags.
    UnknownTag { tag: u8 },
    /// The tag of a hybrid point contradicts its y.
    HybridTagMismatch,
    /// A coordinate is not a canonical field element.
    CoordinateOutOfRange,
    /// The coordinates do not satisfy the equation of `curve`, or no point has this x.
    NotOnCurve { curve: &'static str },
    /// The point is on `curve`, but not in its prime-order subgroup.
    OutsideSubgroup { curve: &'static str },
    /// The point is the identity.
    Identity,
    /// The scalar is n or more, or is zero where a key is wanted.
    ScalarOutOfRange { curve: &'static str },
    /// The key belongs to the curve `found`.
    WrongCurve { expected: &'static str, found: &'static str },
    /// The random generator failed, with this code from the operating system, if any.
    Random { os_error: Option<i32> },
    /// A name is not that of a built-in curve.
    UnknownCurveName,

    /// A key file has more than `limit` bytes.
    FileTooLarge { limit: usize },
    /// A key file ends before its content does.
    TruncatedFile,
    /// A key file has something else where `expected` belongs.
    MalformedFile { expected: &'static str },
    /// A file holds `found` instead of `expected`, such as a public key instead of a secret key.
    WrongContent { expected: &'static str, found: &'static str },
    /// A file holds several keys of the wanted `kind`, secret or public.
    SeveralKeys { kind: &'static str },
    /// The secret key is encrypted.
    EncryptedKey,
    /// The key is for the algorithm with this `oid`.
    OtherAlgorithm { oid: ObjectIdentifier },
    /// The key is for the curve with this `oid`, which is not built in.
    UnknownCurve { oid: ObjectIdentifier },
    /// The key's explicit parameters are those of no known curve.
    UnknownParameters,
    /// The key file does not state its curve.
    MissingCurve,
    /// The public key in a secret key's file does not belong to the secret.
    PublicKeyMismatch,
    /// No standard defines a file for this `kind` of key, secret or public, on `curve`.
    NoFileForm { curve: &'static str, kind: &'static str },

    /// A key derivation function cannot give `found` bytes; it gives from 1 to `max`.
    KdfOutputLength { max: u64, found: usize },
    /// The secret given to a key derivation function is empty, or its input too long to hash.
    KdfInputLength,

    /// A fixed-width signature on `curve` has `found` bytes instead of `expected`.
    SignatureLength { curve: &'static str, expected: usize, found: usize },
    /// An ECDSA signature is not strict DER.
    SignatureEncoding,
    /// A scalar in a signature is n or more, or is zero in ECDSA.
    SignatureOutOfRange { curve: &'static str },
    /// The signature is well formed, but not one of this message by this key.
    SignatureMismatch,
    /// A ready-made hash has `found` bytes, fewer than `min`.
    HashTooShort { min: usize, found: usize },
    /// A ready-made hash is all zeros.
    ZeroHash,
    /// An Ed521 context has `found` bytes, more than 255.
    ContextTooLong { found: usize },
    /// ECDSA is not defined on `curve`.
    NoEcdsa { curve: &'static str },

    /// A method's parameter `name`, such as its window, is `found` instead of `min` to `max`.
    UnsupportedParameter { name: &'static str, min: usize, max: usize, found: usize },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::PointLength { curve, expected, found } => write!(
                f,
                "wrong length: expected {expected} bytes for a {curve} point in this form, found {found}"
            ),
            Self::ScalarLength { curve, expected, found } => write!(
                f,
                "wrong length: expected {expected} bytes for a {curve} scalar, found {found}"
            ),
            Self::ElementLength { expected, found } => write!(
                f,
                "wrong length: expected {expected} bytes for a field element, found {found}"
            ),
            Self::UnknownTag { tag } => write!(
                f,
                "unknown tag {tag:#04x}: expected 0x02 or 0x03 (compressed), 0x04 (uncompressed), 0x06 or 0x07 (hybrid)"
            ),
            Self::HybridTagMismatch => {
                f.write_str("the hybrid tag contradicts y: expected the other of 0x06 and 0x07")
            }
            Self::CoordinateOutOfRange => {
                f.write_str("coordinate out of range: expected a fully reduced field element")
            }
            Self::NotOnCurve { curve } => {
                write!(f, "the point is not on the curve: expected a point of {curve}")
            }
            Self::OutsideSubgroup { curve } => write!(
                f,
                "the point is outside the subgroup: expected a point of {curve} with prime order n"
            ),
            Self::Identity => {
                f.write_str("the point is the identity: expected a point with prime order n")
            }
            Self::ScalarOutOfRange { curve } => write!(
                f,
                "scalar out of range: expected a value below the order n of {curve}, and for a key at least 1"
            ),
            Self::WrongCurve { expected, found } => {
                write!(f, "the key is for another curve: expected {expected}, found {found}")
            }
            Self::Random { os_error } => {
                f.write_str("the random generator failed")?;
                os_error.map_or(Ok(()), |code| write!(f, " with OS error {code}"))
            }
            Self::UnknownCurveName => f.write_str(
                "unknown curve name: expected K- or B- with 163, 233, 283, 409 or 571, P-521, the SEC name of one of these, sect163r1, sect193r1, sect193r2, sect239k1, curve2251 or E-521",
            ),

            Self::FileTooLarge { limit } => {
                write!(f, "the key file is too large: expected at most {} MiB", limit >> 20)
            }
            Self::TruncatedFile => f.write_str(
                "the key file is truncated: expected all of the key, and in PEM its END line",
            ),
            Self::MalformedFile { expected } => {
                write!(f, "the key file is malformed: expected {expected}")
            }
            Self::WrongContent { expected, found } => {
                write!(f, "wrong kind of file: expected {expected}, found {found}")
            }
            Self::SeveralKeys { kind } => {
                write!(f, "the file holds two or more {kind} keys: expected exactly one")
            }
            Self::EncryptedKey => f.write_str(
                "the secret key is encrypted: decrypt it with `openssl pkey -in KEY -out plain.pem`",
            ),
            Self::OtherAlgorithm { oid } => write!(
                f,
                "the key is for another algorithm: expected an elliptic-curve (EC) key, found {}",
                Described(oid)
            ),
            Self::UnknownCurve { oid } => write!(
                f,
                "unknown curve {}: expected P-521 or a SEC 2 binary curve of 163 to 571 bits",
                Described(oid)
            ),
            Self::UnknownParameters => f.write_str(
                "the explicit parameters match no known curve: expected those of a built-in curve",
            ),
            Self::MissingCurve => f.write_str(
                "the key file does not state its curve: expected an OID or explicit parameters",
            ),
            Self::PublicKeyMismatch => f.write_str(
                "the embedded public key does not match the secret key: expected the secret times G",
            ),
            Self::NoFileForm { curve, kind } => write!(
                f,
                "a {kind} key on {curve} has no standard form for a file: use `to_bytes` and `from_slice`"
            ),

            Self::KdfOutputLength { max, found } => {
                write!(f, "wrong length: expected to derive 1 to {max} bytes, found {found}")
            }
            Self::KdfInputLength => f.write_str(
                "wrong length: expected a secret of at least 1 byte, and input that the hash can take",
            ),

            Self::SignatureLength { curve, expected, found } => write!(
                f,
                "wrong length: expected {expected} bytes for a fixed-width {curve} signature, found {found}"
            ),
            Self::SignatureEncoding => f.write_str(
                "malformed signature: expected strict DER, a SEQUENCE of two positive INTEGERs",
            ),
            Self::SignatureOutOfRange { curve } => write!(
                f,
                "signature out of range: expected scalars below the order n of {curve}, and for ECDSA at least 1"
            ),
            Self::SignatureMismatch => {
                f.write_str("the signature does not match the message, the hash and the key")
            }
            Self::HashTooShort { min, found } => {
                write!(f, "the hash is too short: expected at least {min} bytes, found {found}")
            }
            Self::ZeroHash => f.write_str(
                "the hash is all zeros, which anyone can sign: expected the output of a hash function",
            ),
            Self::ContextTooLong { found } => {
                write!(f, "the context is too long: expected at most 255 bytes, found {found}")
            }
            Self::UnsupportedParameter { name, min, max, found } => {
                write!(f, "unsupported {name}: expected {min} to {max}, found {found}")
            }
            Self::NoEcdsa { curve } => {
                write!(f, "ECDSA is not defined on {curve}: expected a binary curve or P521")
            }
        }
    }
}

/// Shows an OID, with its name if users are likely to meet it.
struct Described(ObjectIdentifier);

impl Described {
    const NAMES: [(ObjectIdentifier, &str); 11] = [
        (ObjectIdentifier::new_unwrap("1.2.840.113549.1.1.1"), "RSA"),
        (ObjectIdentifier::new_unwrap("1.2.840.113549.1.1.10"), "RSA-PSS"),
        (ObjectIdentifier::new_unwrap("1.2.840.10040.4.1"), "DSA"),
        (ObjectIdentifier::new_unwrap("1.3.101.110"), "X25519"),
        (ObjectIdentifier::new_unwrap("1.3.101.111"), "X448"),
        (ObjectIdentifier::new_unwrap("1.3.101.112"), "Ed25519"),
        (ObjectIdentifier::new_unwrap("1.3.101.113"), "Ed448"),
        (ObjectIdentifier::new_unwrap("1.3.132.0.33"), "P-224"),
        (ObjectIdentifier::new_unwrap("1.2.840.10045.3.1.7"), "P-256"),
        (ObjectIdentifier::new_unwrap("1.3.132.0.34"), "P-384"),
        (ObjectIdentifier::new_unwrap("1.3.132.0.10"), "secp256k1"),
    ];
}

impl fmt::Display for Described {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "OID {}", self.0)?;
        let known = Self::NAMES.iter().find(|(oid, _)| *oid == self.0);
        known.map_or(Ok(()), |(_, name)| write!(f, " ({name})"))
    }
}

impl core::error::Error for Error {}
