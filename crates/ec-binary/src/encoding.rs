//! Points as bytes (SEC 1, sections 2.3.3 and 2.3.4). A point's sign is the low bit of y/x.

use ec_core::sec1::{self, Encoded};
use ec_core::{Error, PointBytes, Result};
use gf2m::{Arithmetic, Field};
use subtle::Choice;

use crate::curve::Parameters;
use crate::{AffinePoint, BinaryCurve};

impl<C: BinaryCurve> AffinePoint<C> {
    /// Decodes and validates an uncompressed, compressed or hybrid point. Refuses the identity.
    pub fn from_slice(bytes: &[u8]) -> Result<Self> {
        match Encoded::parse(bytes, C::NAME, C::Field::BYTES)? {
            Encoded::Compressed { x, sign } => Self::decompress(C::Field::from_slice(x)?, sign),
            Encoded::Whole { x, y, sign } => {
                let (x, y) = (C::Field::from_slice(x)?, C::Field::from_slice(y)?);
                let point = Self::from_coordinates(x, y)?;
                match sign {
                    Some(sign) if sign != bool::from(point.sign()) => Err(Error::HybridTagMismatch),
                    _ => Ok(point),
                }
            }
        }
    }

    /// The uncompressed encoding, or one zero byte for the identity.
    pub fn to_bytes(&self) -> PointBytes {
        if self.is_identity().into() {
            return sec1::IDENTITY;
        }
        sec1::uncompressed(&self.x.to_bytes(), &self.y.to_bytes())
    }

    /// The compressed encoding, or one zero byte for the identity.
    pub fn to_compressed_bytes(&self) -> PointBytes {
        if self.is_identity().into() {
            return sec1::IDENTITY;
        }
        sec1::compressed(&self.x.to_bytes(), self.sign().unwrap_u8())
    }

    fn sign(&self) -> Choice {
        (self.y * self.x.invert_or_zero()).is_odd()
    }

    fn decompress(x: C::Field, sign: bool) -> Result<Self> {
        let Some(inverse) = x.invert().into_option() else {
            // (0, √b) is the point of order 2.
            return Err(Error::OutsideSubgroup { curve: C::NAME });
        };
        // w = y/x solves w² + w = x + a + b/x². If nothing does, the point fails the curve's equation.
        let w = (x + Parameters::<C>::a() + Parameters::<C>::b() * inverse.square()).half_trace();
        let w = if bool::from(w.is_odd()) == sign { w } else { w + C::Field::ONE };
        Self::from_coordinates(x, x * w)
    }
}
