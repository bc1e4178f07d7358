//! Double-and-add on the width-w NAF (Fong et al. 2003, Algorithm 4.12; Negre and Robert 2013,
//! Algorithm 7).

use ec_core::recode::Naf;

use super::engine_vartime::Engine;
use super::{Method, Width};
use crate::{AffinePoint, BinaryCurve, Scalar};

/// tD + t/(w + 1)·A, after (2^(w−2) − 1)(D + A) and one inversion for the table.
#[derive(Clone, Debug)]
pub struct WindowNaf<C: BinaryCurve> {
    engine: Engine<C>,
    width: Width,
}

impl<C: BinaryCurve> WindowNaf<C> {
    /// The method on `engine`.
    pub fn new(engine: &Engine<C>, width: Width) -> Self {
        Self { engine: engine.clone(), width }
    }
}

impl<C: BinaryCurve> Method<C> for WindowNaf<C> {
    fn mul(&self, point: &AffinePoint<C>, k: &Scalar<C>) -> AffinePoint<C> {
        let table = self.engine.odd_multiples(point.into(), self.width);
        let naf = Naf::new_vartime(k.as_integer(), self.width.0);
        self.engine.finish(&self.engine.horner(&[(naf.digits(), &table)], Engine::double))
    }
}
