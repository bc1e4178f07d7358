//! The one error type of the family.

use core::fmt;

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
        }
    }
}

impl core::error::Error for Error {}
