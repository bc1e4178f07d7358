//! The group law on all three shapes of curve.

use num_bigint::BigUint;

use crate::integer::one;
use crate::{BinaryField, PrimeField, TestRng};

/// A point, on or off a curve.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Point {
    /// The identity, except on an Edwards curve, where that is (0, 1).
    Infinity,
    /// (x, y).
    Affine(BigUint, BigUint),
}

impl Point {
    /// (x, y). Panics at infinity.
    pub fn coordinates(&self) -> (&BigUint, &BigUint) {
        match self {
            Self::Affine(x, y) => (x, y),
            Self::Infinity => panic!("the point at infinity has no coordinates"),
        }
    }

    /// x. Panics at infinity.
    pub fn x(&self) -> &BigUint {
        self.coordinates().0
    }

    /// y. Panics at infinity.
    pub fn y(&self) -> &BigUint {
        self.coordinates().1
    }
}

/// A curve's shape and coefficients.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Equation {
    /// y² + xy = x³ + ax² + b.
    Binary {
        /// The field of the coordinates.
        field: BinaryField,
        /// The coefficient of x².
        a: BigUint,
        /// The constant term.
        b: BigUint,
    },
    /// y² = x³ − 3x + b mod 2^521 − 1.
    Weierstrass {
        /// The constant term.
        b: BigUint,
    },
    /// x² + y² = 1 + dx²y² mod 2^521 − 1.
    Edwards {
        /// The coefficient of x²y², a non-square.
        d: BigUint,
    },
}

/// A curve with a subgroup of prime order. Its operations work on all of its points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Curve {
    /// The name of the curve's type, such as `K283`.
    pub name: &'static str,
    /// The name in SEC 2, such as `sect283k1`.
    pub sec_name: Option<&'static str>,
    /// The object identifier, in dotted form.
    pub oid: Option<&'static str>,
    /// The shape and coefficients.
    pub equation: Equation,
    /// G.
    pub generator: Point,
    /// n, the order of G.
    pub order: BigUint,
    /// h, the number of points over n.
    pub cofactor: u32,
}

impl Curve {
    /// The field of a binary curve. Panics on the others.
    pub fn binary_field(&self) -> &BinaryField {
        match &self.equation {
            Equation::Binary { field, .. } => field,
            _ => panic!("{} is not a binary curve", self.name),
        }
    }

    /// The number of elements in the field.
    pub fn field_size(&self) -> BigUint {
        match &self.equation {
            Equation::Binary { field, .. } => field.size(),
            _ => PrimeField.modulus().clone(),
        }
    }

    /// The neutral element.
    pub fn identity(&self) -> Point {
        match self.equation {
            Equation::Edwards { .. } => Point::Affine(BigUint::ZERO, one()),
            _ => Point::Infinity,
        }
    }

    /// Whether the point has canonical coordinates that satisfy the equation.
    pub fn contains(&self, point: &Point) -> bool {
        let Point::Affine(x, y) = point else {
            return *point == self.identity();
        };
        let satisfies_equation = match &self.equation {
            Equation::Binary { field: f, a, b } => {
                f.mul(y, &(y ^ x)) == f.mul(&f.square(x), &(x ^ a)) ^ b
            }
            Equation::Weierstrass { b } => {
                PrimeField.sub(&(y * y + x * 3u8), &(x * x * x + b)) == BigUint::ZERO
            }
            Equation::Edwards { d } => {
                PrimeField.sub(&(x * x + y * y), &(d * x * x * y * y)) == one()
            }
        };
        satisfies_equation && *x.max(y) < self.field_size()
    }

    /// Whether the point is on the curve and n times it is the identity.
    pub fn in_subgroup(&self, point: &Point) -> bool {
        self.contains(point) && self.mul(point, &self.order) == self.identity()
    }

    /// −P.
    pub fn neg(&self, point: &Point) -> Point {
        let Point::Affine(x, y) = point else {
            return Point::Infinity;
        };
        match self.equation {
            Equation::Binary { .. } => Point::Affine(x.clone(), x ^ y),
            Equation::Weierstrass { .. } => Point::Affine(x.clone(), PrimeField.neg(y)),
            Equation::Edwards { .. } => Point::Affine(PrimeField.neg(x), y.clone()),
        }
    }

    /// P + Q.
    pub fn add(&self, p: &Point, q: &Point) -> Point {
        let (x1, y1, x2, y2) = match (p, q) {
            (Point::Infinity, other) | (other, Point::Infinity) => return other.clone(),
            _ if *p == self.neg(q) => return self.identity(),
            (Point::Affine(x1, y1), Point::Affine(x2, y2)) => (x1, y1, x2, y2),
        };
        match &self.equation {
            Equation::Binary { field: f, a, .. } => {
                let slope = if p == q { x1 ^ f.div(y1, x1) } else { f.div(&(y1 ^ y2), &(x1 ^ x2)) };
                let x3 = f.square(&slope) ^ &slope ^ x1 ^ x2 ^ a;
                let y3 = f.mul(&slope, &(x1 ^ &x3)) ^ &x3 ^ y1;
                Point::Affine(x3, y3)
            }
            Equation::Weierstrass { .. } => {
                let f = PrimeField;
                let slope = if p == q {
                    f.div(&(f.sub(&f.square(x1), &one()) * 3u8), &f.add(y1, y1))
                } else {
                    f.div(&f.sub(y2, y1), &f.sub(x2, x1))
                };
                let x3 = f.sub(&f.square(&slope), &(x1 + x2));
                let y3 = f.sub(&(slope * f.sub(x1, &x3)), y1);
                Point::Affine(x3, y3)
            }
            Equation::Edwards { d } => {
                let f = PrimeField;
                let t = f.mul(&(d * x1 * x2), &(y1 * y2));
                // The denominators are 1 + t and 1 − t; one inversion serves both.
                let (plus, minus) = (f.add(&one(), &t), f.sub(&one(), &t));
                let inverse = f.invert(&f.mul(&plus, &minus));
                let x3 = f.mul(&(x1 * y2 + y1 * x2), &(minus * &inverse));
                let y3 = f.mul(&f.sub(&(y1 * y2), &(x1 * x2)), &(plus * &inverse));
                Point::Affine(x3, y3)
            }
        }
    }

    /// P − Q.
    pub fn sub(&self, p: &Point, q: &Point) -> Point {
        self.add(p, &self.neg(q))
    }

    /// 2P.
    pub fn double(&self, point: &Point) -> Point {
        self.add(point, point)
    }

    /// The half of a subgroup point that lies in the subgroup.
    pub fn halve(&self, point: &Point) -> Point {
        self.mul(point, &((&self.order + 1u8) >> 1))
    }

    /// (x², y²), on a binary curve.
    pub fn frobenius(&self, point: &Point) -> Point {
        let field = self.binary_field();
        match point {
            Point::Infinity => Point::Infinity,
            Point::Affine(x, y) => Point::Affine(field.square(x), field.square(y)),
        }
    }

    /// kP, for any k.
    pub fn mul(&self, point: &Point, k: &BigUint) -> Point {
        let mut sum = self.identity();
        for i in (0..k.bits()).rev() {
            sum = self.double(&sum);
            if k.bit(i) {
                sum = self.add(&sum, point);
            }
        }
        sum
    }

    /// kG.
    pub fn mul_base(&self, k: &BigUint) -> Point {
        self.mul(&self.generator, k)
    }

    /// A scalar in `1..n`.
    pub fn random_scalar(&self, rng: &mut TestRng) -> BigUint {
        rng.below(&(&self.order - 1u8)) + 1u8
    }

    /// A subgroup point other than the identity. Much faster than [`Self::mul_base`].
    pub fn random_point(&self, rng: &mut TestRng) -> Point {
        loop {
            let point = self.mul(&self.random_curve_point(rng), &self.cofactor.into());
            if point != self.identity() {
                return point;
            }
        }
    }

    /// An affine point of the curve, inside or outside the subgroup.
    pub fn random_curve_point(&self, rng: &mut TestRng) -> Point {
        loop {
            if let Some(point) = self.lift(&rng.below(&self.field_size()), rng.word() & 1 == 1) {
                return point;
            }
        }
    }

    /// The h − 1 points of order 2 or 4. Add one to a subgroup point to leave the subgroup.
    pub fn small_order_points(&self) -> Vec<Point> {
        // These x (y on an Edwards curve) belong to the points of order 2 and of order 4.
        let coordinates = match &self.equation {
            Equation::Binary { field, b, .. } => [BigUint::ZERO, field.sqrt(&field.sqrt(b))],
            Equation::Weierstrass { .. } => return Vec::new(),
            Equation::Edwards { .. } => [PrimeField.neg(&one()), BigUint::ZERO],
        };
        let lifts = |c| [self.lift(c, false), self.lift(c, true)];
        coordinates.iter().flat_map(lifts).flatten().collect()
    }
}
