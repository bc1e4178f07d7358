//! Double-and-add on one thread and halve-and-add on another (Taverne et al. 2011, Algorithm 2;
//! Negre and Robert 2013, Algorithm 9).

use super::digits::{Fraction, split};
use super::engine_vartime::{Engine, Entry};
use super::{Method, Width, halve_right_to_left_vartime, in_range};
use crate::{AffinePoint, BinaryCurve, Result, Scalar};

/// With s halvings, the longer of [`HalveRightToLeft`] on s digits and [`WindowNaf`] on t − s.
///
/// [`HalveRightToLeft`]: super::halve_right_to_left_vartime::HalveRightToLeft
/// [`WindowNaf`]: super::window_naf_vartime::WindowNaf
#[derive(Clone, Debug)]
pub struct DoubleHalve<C: BinaryCurve> {
    engine: Engine<C>,
    width: Width,
    fraction: Fraction<C>,
}

impl<C: BinaryCurve> DoubleHalve<C> {
    /// The method on `engine`, if the number of `halvings` is at most the bits of n. For width 4,
    /// Taverne et al. take 132 on B-233 and 240 on B-409.
    pub fn new(engine: &Engine<C>, width: Width, halvings: usize) -> Result<Self> {
        let fraction = Fraction::new(in_range("split", halvings, 0, Scalar::<C>::BITS)?);
        Ok(Self { engine: engine.clone(), width, fraction })
    }
}

impl<C: BinaryCurve> Method<C> for DoubleHalve<C> {
    fn mul(&self, point: &AffinePoint<C>, k: &Scalar<C>) -> AffinePoint<C> {
        let (engine, width, point) = (&self.engine, self.width, Entry::from(point));
        let (naf, units) = (self.fraction.recode(k, width), self.fraction.point);
        let (low, high) = split(naf.digits(), units);
        let (mut sum, halved) = rayon::join(
            || engine.horner(&[(high, &engine.odd_multiples(point, width))], Engine::double),
            || halve_right_to_left_vartime::sum(engine, point, width, low, units),
        );
        engine.add(&mut sum, &halved, false);
        engine.finish(&sum)
    }
}
