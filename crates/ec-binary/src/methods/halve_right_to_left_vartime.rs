//! Halve-and-add that halves the point (Fong et al. 2003, Algorithm 4.14; Negre and Robert 2013,
//! Algorithm 8). The sums are never halved, so they can be projective.

use super::digits::Fraction;
use super::engine_vartime::{Accumulator, Engine, Entry};
use super::{Method, Width};
use crate::{AffinePoint, BinaryCurve, Scalar};

/// tH + t/(w + 1)·(A + M), then 2^(w−1) − 2 projective additions and a doubling.
#[derive(Clone, Debug)]
pub struct HalveRightToLeft<C: BinaryCurve> {
    engine: Engine<C>,
    width: Width,
    fraction: Fraction<C>,
}

impl<C: BinaryCurve> HalveRightToLeft<C> {
    /// The method on `engine`, whose formulas say whether the sums are affine or projective.
    pub fn new(engine: &Engine<C>, width: Width) -> Self {
        Self { engine: engine.clone(), width, fraction: Fraction::proper() }
    }
}

impl<C: BinaryCurve> Method<C> for HalveRightToLeft<C> {
    fn mul(&self, point: &AffinePoint<C>, k: &Scalar<C>) -> AffinePoint<C> {
        let (naf, units) = (self.fraction.recode(k, self.width), self.fraction.point);
        self.engine.finish(&sum(&self.engine, point.into(), self.width, naf.digits(), units))
    }
}

/// Σ dᵢ·2^(i − `units`)·P, where no digit is above position `units`.
pub(super) fn sum<C: BinaryCurve>(
    engine: &Engine<C>,
    point: Entry<C>,
    width: Width,
    digits: &[i8],
    units: usize,
) -> Accumulator<C> {
    let terms = digits.iter().enumerate().rev().map(|(i, &digit)| (units - i, digit));
    let buckets = engine.buckets(point, width, terms, Engine::halve);
    // With Sⱼ the sum of the buckets from j up, Σ (2j + 1)·Qⱼ = S₀ + 2(S₁ + S₂ + …).
    let (mut suffix, mut total) = (Accumulator::IDENTITY, Accumulator::IDENTITY);
    for (j, bucket) in buckets.iter().enumerate().rev() {
        engine.add(&mut suffix, bucket, false);
        if j == 0 {
            engine.double(&mut total, 1);
        }
        engine.add(&mut total, &suffix, false);
    }
    total
}
