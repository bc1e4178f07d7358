//! The pair (r, s) and its two encodings.

use core::fmt;
use core::hash::{Hash, Hasher};

use der::asn1::{AnyRef, UintRef};
use der::{Decode, Encode, Reader};

use super::EcdsaCurve;
use crate::{Bytes, Error, FieldBytes, Result, Scalar};

/// The fixed-width form r ‖ s.
pub type SignatureBytes = Bytes<144>;

/// The DER form.
pub type DerBytes = Bytes<DER_CAPACITY>;

/// A header of 3 bytes, and twice a header of 2, a sign byte and 72 bytes.
const DER_CAPACITY: usize = 153;

/// An ECDSA signature: r and s, both from 1 to n − 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Signature<C: EcdsaCurve> {
    r: Scalar<C>,
    s: Scalar<C>,
}

impl<C: EcdsaCurve> Signature<C> {
    const OUT_OF_RANGE: Error = Error::SignatureOutOfRange { curve: C::NAME };

    /// The signature (r, s), unless either is zero.
    pub fn from_scalars(r: Scalar<C>, s: Scalar<C>) -> Result<Self> {
        if (r.is_zero() | s.is_zero()).into() { Err(Self::OUT_OF_RANGE) } else { Ok(Self { r, s }) }
    }

    /// Decodes r ‖ s, each big-endian at the width of n, as in IEEE P1363 and JOSE.
    pub fn from_slice(bytes: &[u8]) -> Result<Self> {
        let (expected, found) = (2 * Scalar::<C>::BYTES, bytes.len());
        if found != expected {
            return Err(Error::SignatureLength { curve: C::NAME, expected, found });
        }
        let (r, s) = bytes.split_at(Scalar::<C>::BYTES);
        Self::from_scalars(Self::scalar(r)?, Self::scalar(s)?)
    }

    /// Decodes strict DER, the form of OpenSSL, Java and X.509.
    pub fn from_der(bytes: &[u8]) -> Result<Self> {
        let [r, s] = decode_der(bytes).or(Err(Error::SignatureEncoding))?;
        Self::from_scalars(Self::scalar(r.as_bytes())?, Self::scalar(s.as_bytes())?)
    }

    /// Decodes a big-endian integer that is no wider than n.
    fn scalar(digits: &[u8]) -> Result<Scalar<C>> {
        let padding = Scalar::<C>::BYTES.checked_sub(digits.len()).ok_or(Self::OUT_OF_RANGE)?;
        let padded = FieldBytes::concat(&[&FieldBytes::zeros(padding), digits]);
        Scalar::from_slice(&padded).or(Err(Self::OUT_OF_RANGE))
    }

    /// r.
    pub fn r(&self) -> &Scalar<C> {
        &self.r
    }

    /// s.
    pub fn s(&self) -> &Scalar<C> {
        &self.s
    }

    /// The fixed-width form.
    pub fn to_bytes(&self) -> SignatureBytes {
        Bytes::concat(&[&self.r.to_bytes(), &self.s.to_bytes()])
    }

    /// The DER form.
    pub fn to_der(&self) -> DerBytes {
        encode_der(&self.r.to_bytes(), &self.s.to_bytes()).expect("the buffer fits every curve")
    }
}

fn decode_der(bytes: &[u8]) -> der::Result<[UintRef<'_>; 2]> {
    AnyRef::from_der(bytes)?.sequence(|fields| Ok([fields.decode()?, fields.decode()?]))
}

fn encode_der(r: &[u8], s: &[u8]) -> der::Result<DerBytes> {
    let mut buffer = [0; DER_CAPACITY];
    let der = [UintRef::new(r)?, UintRef::new(s)?].encode_to_slice(&mut buffer)?;
    Ok(Bytes::concat(&[der]))
}

impl<C: EcdsaCurve> TryFrom<&[u8]> for Signature<C> {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self> {
        Self::from_slice(bytes)
    }
}

impl<C: EcdsaCurve> From<Signature<C>> for SignatureBytes {
    fn from(signature: Signature<C>) -> Self {
        signature.to_bytes()
    }
}

impl<C: EcdsaCurve> signature::SignatureEncoding for Signature<C> {
    type Repr = SignatureBytes;
}

impl<C: EcdsaCurve> Hash for Signature<C> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_bytes().hash(state);
    }
}

impl<C: EcdsaCurve> fmt::Debug for Signature<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Signature<{}>({:x}, {:x})", C::NAME, self.r.to_bytes(), self.s.to_bytes())
    }
}
