//! kP + lQ for a P that is known in advance, from two NAFs that share their doublings or halvings
//! (Fong et al. 2003, section 4.4).

use alloc::vec::Vec;

use ec_core::recode::Naf;

use super::Width;
use super::digits::Fraction;
use super::engine_vartime::{Engine, Entry};
use super::halve_left_to_right_vartime::{self as halving, in_base_half};
use crate::{AffinePoint, BinaryCurve, Scalar};

/// With widths w₁ and w₂ it takes t/(w₁ + 1) + t/(w₂ + 1) additions, after the table for Q.
#[derive(Clone, Debug)]
pub struct InterleavedNaf<C: BinaryCurve> {
    engine: Engine<C>,
    widths: [Width; 2],
    table: Vec<Entry<C>>,
    fraction: Fraction<C>,
}

impl<C: BinaryCurve> InterleavedNaf<C> {
    /// Builds the table of P. `widths` are those for k and for l.
    pub fn new(engine: &Engine<C>, p: &AffinePoint<C>, widths: [Width; 2]) -> Self {
        let table = engine.odd_multiples(p.into(), widths[0]);
        Self { engine: engine.clone(), widths, table, fraction: Fraction::proper() }
    }

    /// kP + lQ, with t doublings.
    pub fn by_doubling(&self, k: &Scalar<C>, l: &Scalar<C>, q: &AffinePoint<C>) -> AffinePoint<C> {
        let table = self.engine.odd_multiples(q.into(), self.widths[1]);
        let k = Naf::new_vartime(k.as_integer(), self.widths[0].0);
        let l = Naf::new_vartime(l.as_integer(), self.widths[1].0);
        let runs = [(k.digits(), &*self.table), (l.digits(), &table)];
        self.engine.finish(&self.engine.horner(&runs, Engine::double))
    }

    /// kP + lQ, with t halvings and affine additions.
    pub fn by_halving(&self, k: &Scalar<C>, l: &Scalar<C>, q: &AffinePoint<C>) -> AffinePoint<C> {
        let table = self.engine.odd_multiples(q.into(), self.widths[1]);
        let k = in_base_half(&self.fraction, k, self.widths[0]);
        let l = in_base_half(&self.fraction, l, self.widths[1]);
        halving::sum(&self.engine, &[(&k, &self.table), (&l, &table)])
    }
}
