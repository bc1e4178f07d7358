//! The pair R ‖ S.

use core::fmt;
use core::hash::{Hash, Hasher};

use ec_core::Integer;

use crate::curves::E521;
use crate::{Bytes, Curve, Error, Result, Scalar};

/// The width of R and of S, one byte more than n needs.
const HALF: usize = 66;

/// An Ed521 signature: the encoded point R, then S little-endian, 66 bytes each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Signature {
    pub(super) r: [u8; HALF],
    pub(super) s: Scalar<E521>,
}

impl Signature {
    /// The length of a signature.
    pub const BYTES: usize = 2 * HALF;

    /// Decodes 132 bytes with S below n. A bad R shows only on verification.
    pub fn from_slice(bytes: &[u8]) -> Result<Self> {
        let curve = E521::NAME;
        let (&[r, mut s], []) = bytes.as_chunks::<HALF>() else {
            return Err(Error::SignatureLength {
                curve,
                expected: Self::BYTES,
                found: bytes.len(),
            });
        };
        s.reverse();
        let s = Scalar::from_integer(Integer::from_be_bytes(&s)).into_option();
        Ok(Self { r, s: s.ok_or(Error::SignatureOutOfRange { curve })? })
    }

    /// The 132 bytes.
    pub fn to_bytes(&self) -> Bytes<{ Self::BYTES }> {
        let mut s = self.s.as_integer().to_be_bytes(HALF);
        s.reverse();
        Bytes::concat(&[&self.r, &s])
    }

    /// The verdict, given the encoding of SG − kA.
    pub(super) fn expect_r(&self, computed: &[u8]) -> Result<()> {
        if self.r == computed { Ok(()) } else { Err(Error::SignatureMismatch) }
    }
}

impl TryFrom<&[u8]> for Signature {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self> {
        Self::from_slice(bytes)
    }
}

impl From<Signature> for Bytes<{ Signature::BYTES }> {
    fn from(signature: Signature) -> Self {
        signature.to_bytes()
    }
}

impl signature::SignatureEncoding for Signature {
    type Repr = Bytes<{ Self::BYTES }>;
}

impl Hash for Signature {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_bytes().hash(state);
    }
}

impl fmt::Debug for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Signature({:x})", self.to_bytes())
    }
}
