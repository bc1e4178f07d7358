//! Binary curves from given parameters, and ones small enough to list.

use num_bigint::BigUint;

use crate::{BinaryField, Curve, Equation, Point};

impl Curve {
    /// The curve y² + xy = x³ + ax² + b with these parameters, unchecked.
    pub fn binary(
        field: BinaryField,
        (a, b): (BigUint, BigUint),
        generator: Point,
        order: BigUint,
        cofactor: u32,
    ) -> Self {
        Self {
            name: "unnamed",
            sec_name: None,
            oid: None,
            equation: Equation::Binary { field, a, b },
            generator,
            order,
            cofactor,
        }
    }

    /// Counts the points of y² + xy = x³ + ax² + b over a field of up to about 2^19 elements.
    ///
    /// Returns the curve if their number is 2 or 4 times an odd prime. The generator is h times
    /// the first of [`Self::points`] for which that is not the identity.
    pub fn tiny(exponents: &[usize], a: u64, b: u64) -> Option<Self> {
        let (field, coefficients) = (BinaryField::new(exponents), (a.into(), b.into()));
        let mut curve = Self::binary(field, coefficients, Point::Infinity, BigUint::ZERO, 0);
        let points = curve.points();
        let cofactor = 1 << points.len().trailing_zeros();
        let order = points.len() / cofactor as usize;
        let is_prime = order > 2 && (2..=order.isqrt()).all(|d| !order.is_multiple_of(d));
        if cofactor > 4 || !is_prime {
            return None;
        }
        let mut multiples = points.iter().map(|p| curve.mul(p, &BigUint::from(cofactor)));
        curve.generator = multiples.find(|point| *point != Point::Infinity)?;
        (curve.order, curve.cofactor) = (order.into(), cofactor);
        Some(curve)
    }

    /// Every point of a tiny binary curve: infinity, then by rising x.
    pub fn points(&self) -> Vec<Point> {
        let mut points = vec![Point::Infinity];
        for x in 0..1u32 << self.binary_field().degree() {
            if let Some(point) = self.lift(&x.into(), false) {
                let negative = (x != 0).then(|| self.neg(&point));
                points.push(point);
                points.extend(negative);
            }
        }
        points
    }

    /// 0G, 1G, …, (n − 1)G on a tiny curve.
    pub fn subgroup_points(&self) -> Vec<Point> {
        let order = usize::try_from(&self.order).expect("a tiny curve");
        let next = |point: &Point| Some(self.add(point, &self.generator));
        let multiples = std::iter::successors(Some(self.identity()), next);
        multiples.take(order).collect()
    }
}
