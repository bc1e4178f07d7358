//! The encodings of SEC 1, where a point's sign is the parity of y.

use ec_core::sec1::{self, Encoded};
use ec_core::{Curve, Error, Integer, PointBytes, Result};
use fp521::Element;
use subtle::{Choice, ConditionallyNegatable};

use super::y_squared;
use crate::curves::P521;
use crate::shape::Shape;

pub(super) fn decode(bytes: &[u8]) -> Result<[Element; 2]> {
    let curve = P521::NAME;
    match Encoded::parse(bytes, curve, Element::BYTES)? {
        Encoded::Compressed { x, sign } => {
            let x = Element::from_slice(x)?;
            // The order is odd, so y is not zero, and its negative has the other parity.
            let mut y = y_squared(&x).sqrt().into_option().ok_or(Error::NotOnCurve { curve })?;
            y.conditional_negate(y.is_odd() ^ Choice::from(u8::from(sign)));
            Ok([x, y])
        }
        Encoded::Whole { x, y, sign } => {
            let (x, y) = (Element::from_slice(x)?, Element::from_slice(y)?);
            P521::check(&x, &y)?;
            if sign.is_some_and(|sign| sign != bool::from(y.is_odd())) {
                return Err(Error::HybridTagMismatch);
            }
            Ok([x, y])
        }
    }
}

/// The length reveals whether the point is the identity, the only one stored with y = 0.
pub(super) fn encode([x, y]: &[Integer; 2], compress: bool) -> PointBytes {
    let x = x.to_be_bytes(Element::BYTES);
    if y.equal_mask(&Integer::ZERO) != 0 {
        sec1::IDENTITY
    } else if compress {
        sec1::compressed(&x, y.bits(0, 1) as u8)
    } else {
        sec1::uncompressed(&x, &y.to_be_bytes(Element::BYTES))
    }
}
