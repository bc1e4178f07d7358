//! Points as bytes: SEC 1 section 2.3, and Ed521's form on the Edwards curve.

use num_bigint::BigUint;

use crate::integer::{be_bytes, le_bytes, one};
use crate::{Curve, Equation, Point, PrimeField};

/// Where an Ed521 encoding holds the parity of x.
const EDWARDS_SIGN_BIT: u64 = 527;

impl Curve {
    /// The width of an encoded coordinate.
    pub fn field_bytes(&self) -> usize {
        (self.field_size() - 1u8).bits().div_ceil(8) as usize
    }

    /// The width of an encoded scalar.
    pub fn scalar_bytes(&self) -> usize {
        self.order.bits().div_ceil(8) as usize
    }

    /// A scalar, big-endian at the order's width.
    pub fn encode_scalar(&self, k: &BigUint) -> Vec<u8> {
        be_bytes(k, self.scalar_bytes())
    }

    /// The shared secret that a point stands for: x, or y on the Edwards curve.
    pub fn shared_secret(&self, point: &Point) -> Vec<u8> {
        match self.equation {
            Equation::Edwards { .. } => be_bytes(point.y(), self.field_bytes()),
            _ => be_bytes(point.x(), self.field_bytes()),
        }
    }

    /// The bit that tells an affine point from its negative.
    pub fn sign(&self, point: &Point) -> bool {
        match &self.equation {
            Equation::Binary { field, .. } => field.div(point.y(), point.x()).bit(0),
            Equation::Weierstrass { .. } => point.y().bit(0),
            Equation::Edwards { .. } => point.x().bit(0),
        }
    }

    /// The point with this x (y on the Edwards curve) and this [sign](Self::sign), if there is one.
    pub fn lift(&self, coordinate: &BigUint, sign: bool) -> Option<Point> {
        let c = coordinate;
        let point = match &self.equation {
            Equation::Binary { field: f, b, .. } if *c == BigUint::ZERO => {
                Point::Affine(BigUint::ZERO, f.sqrt(b))
            }
            Equation::Binary { field: f, a, b } => {
                let y_over_x = f.half_trace(&(c ^ a ^ f.div(b, &f.square(c))));
                Point::Affine(c.clone(), f.mul(c, &y_over_x))
            }
            Equation::Weierstrass { b } => {
                let y_squared = PrimeField.sub(&(c * c * c + b), &(c * 3u8));
                Point::Affine(c.clone(), PrimeField.sqrt(&y_squared)?)
            }
            Equation::Edwards { d } => {
                let f = PrimeField;
                let x_squared = f.div(&f.sub(&one(), &(c * c)), &f.sub(&one(), &(d * c * c)));
                Point::Affine(f.sqrt(&x_squared)?, c.clone())
            }
        };
        let mut candidates = [self.neg(&point), point].into_iter();
        candidates.find(|point| self.contains(point) && self.sign(point) == sign)
    }

    /// The uncompressed form; on the Edwards curve, its only form.
    pub fn encode(&self, point: &Point) -> Vec<u8> {
        match (&self.equation, point) {
            (_, Point::Infinity) => vec![0],
            (Equation::Edwards { .. }, Point::Affine(x, y)) => {
                le_bytes(&(y | (x & one()) << EDWARDS_SIGN_BIT), self.field_bytes())
            }
            (_, Point::Affine(x, y)) => {
                let width = self.field_bytes();
                [vec![4], be_bytes(x, width), be_bytes(y, width)].concat()
            }
        }
    }

    /// The compressed form; on the Edwards curve, its only form.
    pub fn encode_compressed(&self, point: &Point) -> Vec<u8> {
        let mut bytes = self.encode_with_sign(point, 2);
        bytes.truncate(1 + self.field_bytes());
        bytes
    }

    /// The hybrid form; on the Edwards curve, its only form.
    pub fn encode_hybrid(&self, point: &Point) -> Vec<u8> {
        self.encode_with_sign(point, 6)
    }

    fn encode_with_sign(&self, point: &Point, tag: u8) -> Vec<u8> {
        let mut bytes = self.encode(point);
        if *point != Point::Infinity && !matches!(self.equation, Equation::Edwards { .. }) {
            bytes[0] = tag + u8::from(self.sign(point));
        }
        bytes
    }

    /// The curve point that has this encoding, in any form. It may be outside the subgroup.
    pub fn decode(&self, bytes: &[u8]) -> Option<Point> {
        let width = self.field_bytes();
        if let Equation::Edwards { .. } = self.equation {
            let mut y = BigUint::from_bytes_le(bytes);
            let sign = y.bit(EDWARDS_SIGN_BIT);
            y.set_bit(EDWARDS_SIGN_BIT, false);
            return self.lift(&y, sign).filter(|_| bytes.len() == width);
        }
        match bytes {
            [0] => Some(Point::Infinity),
            [tag @ (2 | 3), x @ ..] if x.len() == width => {
                self.lift(&BigUint::from_bytes_be(x), *tag == 3)
            }
            [tag @ (4 | 6 | 7), xy @ ..] if xy.len() == 2 * width => {
                let (x, y) = xy.split_at(width);
                let point = Point::Affine(BigUint::from_bytes_be(x), BigUint::from_bytes_be(y));
                let valid =
                    self.contains(&point) && (*tag == 4 || self.sign(&point) == (*tag == 7));
                valid.then_some(point)
            }
            _ => None,
        }
    }

    /// [`Self::decode`], for subgroup points other than the identity only.
    pub fn decode_public_key(&self, bytes: &[u8]) -> Option<Point> {
        let point = self.decode(bytes)?;
        (point != self.identity() && self.in_subgroup(&point)).then_some(point)
    }
}
