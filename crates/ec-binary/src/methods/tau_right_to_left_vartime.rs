//! τ-and-add that applies τ to the affine point (Taverne et al. 2011, Algorithm 5).

use super::engine_vartime::Engine;
use super::tau_naf_vartime::TauNaf;
use super::{Method, Width};
use crate::{AffinePoint, BinaryCurve, Scalar};

/// 2mS + m/(w + 1)·A, then 2^(w−1) − 2 projective additions.
#[derive(Clone, Debug)]
pub struct TauRightToLeft<C: BinaryCurve> {
    engine: Engine<C>,
    naf: TauNaf<C>,
}

impl<C: BinaryCurve> TauRightToLeft<C> {
    /// The method on `engine`. It builds only for a Koblitz curve.
    pub fn new(engine: &Engine<C>, width: Width) -> Self {
        Self { engine: engine.clone(), naf: TauNaf::new(width) }
    }
}

impl<C: BinaryCurve> Method<C> for TauRightToLeft<C> {
    fn mul(&self, point: &AffinePoint<C>, k: &Scalar<C>) -> AffinePoint<C> {
        let Self { engine, naf } = self;
        let terms = naf.recode(k).into_iter().enumerate();
        let buckets = engine.buckets(point.into(), naf.width, terms, Engine::frobenius_affine);
        engine.finish(&naf.alphas.combine(engine, buckets))
    }
}
