//! τ-and-add that applies τ to the sum (Taverne et al. 2011, Algorithm 4).

use super::engine_vartime::Engine;
use super::tau_naf_vartime::TauNaf;
use super::{Method, Width};
use crate::{AffinePoint, BinaryCurve, Scalar};

/// 3mS + m/(w + 1)·A, after 2^(w−2) − 1 affine additions that share a few inversions.
#[derive(Clone, Debug)]
pub struct TauLeftToRight<C: BinaryCurve> {
    engine: Engine<C>,
    naf: TauNaf<C>,
}

impl<C: BinaryCurve> TauLeftToRight<C> {
    /// The method on `engine`. It builds only for a Koblitz curve.
    pub fn new(engine: &Engine<C>, width: Width) -> Self {
        Self { engine: engine.clone(), naf: TauNaf::new(width) }
    }
}

impl<C: BinaryCurve> Method<C> for TauLeftToRight<C> {
    fn mul(&self, point: &AffinePoint<C>, k: &Scalar<C>) -> AffinePoint<C> {
        let Self { engine, naf } = self;
        let table = naf.alphas.multiples(engine, point.into());
        engine.finish(&engine.horner(&[(&naf.recode(k), &table)], Engine::frobenius))
    }
}
