//! Point halving (Knudsen 1999; Fong et al. 2003, section 4), and the subgroup check that it gives.
//!
//! Q = (u, v) is a double exactly when λ² + λ = u + a has a solution, that is, Tr(u) = Tr(a). With
//! t = v + uλ, its halves are then (√(t + u), λ) and (√t, λ + 1) in λ-coordinates. The subgroup
//! is the set of doubles for cofactor 2, and of doubles of doubles for cofactor 4.

use gf2m::kernel::Kernel;
use gf2m::{Field, Lanes, dispatch};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use crate::curve::Parameters;
use crate::formulas::Lambda;
use crate::{AffinePoint, BinaryCurve, Point};

/// λ and t, in lane 0.
#[inline(always)]
fn solve<C: BinaryCurve, K: Kernel>(
    u: Lanes<C::Field, K>,
    v: Lanes<C::Field, K>,
) -> (Lanes<C::Field, K>, Lanes<C::Field, K>) {
    let l = (u + u.constant(&Parameters::<C>::a())).half_trace_in(&[0]);
    (l, v + u * l)
}

/// Whether the curve point in lane 0 is in the subgroup.
#[inline(always)]
pub(crate) fn in_subgroup<C: BinaryCurve, K: Kernel>(
    x: Lanes<C::Field, K>,
    y: Lanes<C::Field, K>,
) -> Choice {
    let is_double = x.lane(0).trace().ct_eq(&Parameters::<C>::a().trace());
    if const { C::COFACTOR == 2 } {
        return is_double;
    }
    // Here Tr(a) = 0, and a square root has the trace of its square.
    is_double & !solve::<C, K>(x, y).1.lane(0).trace()
}

impl<C: BinaryCurve> AffinePoint<C> {
    /// The point of the subgroup whose double this is.
    pub fn halve(&self) -> Point<C> {
        let (l, t) = dispatch!(|kernel| {
            let (l, t) =
                solve::<C, _>(Lanes::splat(kernel, &self.x), Lanes::splat(kernel, &self.y));
            (l.lane(0), t.lane(0))
        });
        let first_is_right = if const { C::COFACTOR == 2 } {
            (t + self.x).trace()
        } else {
            let x = (t + self.x).sqrt();
            let y = x * (x + l);
            dispatch!(|kernel| in_subgroup::<C, _>(
                Lanes::splat(kernel, &x),
                Lanes::splat(kernel, &y)
            ))
        };
        let (select, one) = (C::Field::conditional_select, C::Field::ONE);
        Point(Lambda {
            x: select(&t, &(t + self.x), first_is_right).sqrt(),
            l: select(&(l + one), &l, first_is_right),
            z: select(&one, &C::Field::ZERO, self.is_identity()),
        })
    }
}
