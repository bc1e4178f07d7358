//! The encodings of SEC 1, section 2.3, and the hybrid one of ANSI X9.62.

use ec_core::{Curve, Error, Integer, PointBytes, Result};
use fp521::Element;
use subtle::{Choice, ConditionallyNegatable};

use super::y_squared;
use crate::curves::P521;
use crate::shape::Shape;

const IDENTITY: u8 = 0;
const COMPRESSED: u8 = 2;
const UNCOMPRESSED: u8 = 4;
const HYBRID: u8 = 6;

pub(super) fn decode(bytes: &[u8]) -> Result<[Element; 2]> {
    let curve = P521::NAME;
    let tag = bytes.first().copied().unwrap_or(UNCOMPRESSED);
    let (form, odd) = (tag & !1, Choice::from(tag & 1));
    let coordinates = match form {
        _ if bytes == [IDENTITY] => return Err(Error::Identity),
        COMPRESSED => 1,
        _ if tag == UNCOMPRESSED || form == HYBRID => 2,
        _ => return Err(Error::UnknownTag { tag }),
    };
    let expected = 1 + coordinates * Element::BYTES;
    if bytes.len() != expected {
        return Err(Error::PointLength { curve, expected, found: bytes.len() });
    }
    let (x, y) = bytes[1..].split_at(Element::BYTES);
    let x = Element::from_slice(x)?;
    if form == COMPRESSED {
        // The order is odd, so y is not zero, and its negative has the other parity.
        let mut y = y_squared(&x).sqrt().into_option().ok_or(Error::NotOnCurve { curve })?;
        y.conditional_negate(y.is_odd() ^ odd);
        return Ok([x, y]);
    }
    let y = Element::from_slice(y)?;
    P521::check(&x, &y)?;
    if form == HYBRID && bool::from(y.is_odd() ^ odd) {
        return Err(Error::HybridTagMismatch);
    }
    Ok([x, y])
}

/// The length reveals whether the point is the identity, the only one stored with y = 0.
pub(super) fn encode([x, y]: &[Integer; 2], compress: bool) -> PointBytes {
    let x = x.to_be_bytes(Element::BYTES);
    if y.equal_mask(&Integer::ZERO) != 0 {
        PointBytes::concat(&[&[IDENTITY]])
    } else if compress {
        PointBytes::concat(&[&[COMPRESSED | y.bits(0, 1) as u8], &x])
    } else {
        PointBytes::concat(&[&[UNCOMPRESSED], &x, &y.to_be_bytes(Element::BYTES)])
    }
}
