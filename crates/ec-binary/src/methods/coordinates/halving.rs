//! Repeated halving in λ-coordinates (Fong et al. 2003, Algorithm 4.3), also for cofactor 4.

use gf2m::Field;
use gf2m::kernel::Kernel;
use gf2m::lanes::LaneMask;
use gf2m::methods::quadratic_vartime::Solver;
use gf2m::methods::square_root::sqrt;
use gf2m::methods::trace;

use super::{Affine, Element};
use crate::BinaryCurve;
use crate::curve::Parameters;
use crate::formulas::LambdaAffine;

/// A point (u, v) with a λ̂ that solves λ̂² + λ̂ = u + a, and t = v + uλ̂.
#[derive(Clone, Copy)]
struct Solved<T> {
    u: T,
    l: T,
    t: T,
}

impl<T: Copy> Affine<T> {
    /// P/2^`times` in the subgroup, for a P other than the identity and `times` from 1 up.
    ///
    /// A halving takes 1M, a quadratic equation, a trace and a square root, and y takes 1M at the
    /// end. With cofactor 4 both halves pass the trace test, and the right one is the one whose own
    /// halves do. That makes a halving 1.5 times as dear.
    #[inline(always)]
    pub fn halve_vartime<C: BinaryCurve, K: Kernel>(
        self,
        times: usize,
        solver: &Solver<C::Field>,
    ) -> Self
    where
        T: Element<C::Field, K>,
    {
        let l = solve::<C, K, T>(self.x, solver);
        let (mut point, mut left) = (Solved { u: self.x, l, t: self.y + self.x * l }, times);
        loop {
            let (half, ahead) = if const { C::COFACTOR == 2 } {
                (point.half(trace(point.t.lanes())), None)
            } else {
                let first = point.half(0);
                let ahead = Solved::new::<C, K>(first, solver);
                if trace(ahead.t.lanes()) == 0 {
                    (first, Some(ahead))
                } else {
                    (point.half(1), None)
                }
            };
            if left <= 1 {
                return Self { x: half.x, y: half.x * (half.x + half.l) };
            }
            left -= 1;
            point = match ahead {
                Some(ahead) => ahead,
                None => Solved::new::<C, K>(half, solver),
            };
        }
    }
}

impl<T: Copy> Solved<T> {
    #[inline(always)]
    fn new<C: BinaryCurve, K: Kernel>(point: LambdaAffine<T>, solver: &Solver<C::Field>) -> Self
    where
        T: Element<C::Field, K>,
    {
        let l = solve::<C, K, T>(point.x, solver);
        Self { u: point.x, l, t: point.x * (point.x + point.l + l) }
    }

    /// (√(t + u), λ̂), or (√t, λ̂ + 1) if `second` is 1.
    #[inline(always)]
    fn half<F: Field, K: Kernel>(self, second: u64) -> LambdaAffine<T>
    where
        T: Element<F, K>,
    {
        let (u, one) = (self.u.lanes(), self.u.constant(&F::ONE).lanes());
        let second = LaneMask::splat(u.kernel(), second);
        let x = sqrt(self.t + self.u + self.u.with(u.masked(second)));
        LambdaAffine { x, l: self.l + self.l.with(one.masked(second)) }
    }
}

#[inline(always)]
fn solve<C: BinaryCurve, K: Kernel, T: Element<C::Field, K>>(u: T, solver: &Solver<C::Field>) -> T {
    u.with(solver.solve((u + u.constant(&Parameters::<C>::a())).lanes()))
}
