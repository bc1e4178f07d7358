//! The two- and four-lane schedules on the portable kernel, so that they run on any CPU.

use std::vec;

use ec_core::table::Block;
use gf2m::kernel::Portable;

use crate::lanes::Points;
use crate::mul::{comb, ladder, tau};
use crate::{AffinePoint, BinaryCurve, Point, Scalar};

/// Each of `cases` is k and k·`base`.
pub(crate) fn check<C: BinaryCurve>(base: &AffinePoint<C>, cases: &[(Scalar<C>, AffinePoint<C>)]) {
    check_on::<C, 2>(base, cases);
    check_on::<C, 4>(base, cases);
}

fn check_on<C: BinaryCurve, const LANES: usize>(
    base: &AffinePoint<C>,
    cases: &[(Scalar<C>, AffinePoint<C>)],
) {
    let (kernel, projective) = (Portable::<LANES>, Point::from(*base).0);
    let mut table = vec![Block::ZERO; comb::table_blocks::<C>()];
    comb::build_in::<C, _>(Points::splat(kernel, &projective), &mut table);
    for (i, (k, expected)) in cases.iter().enumerate() {
        let check = |method, found: Point<C>| {
            assert_eq!(found.to_affine(), *expected, "{method} on {LANES} lanes, case {i}");
        };
        check("ladder", ladder::recover(base, &ladder::spread(kernel, &base.x, k)));
        if const { comb::applies::<C>() } {
            check("comb", Point(comb::spread(kernel, &[(&table, k)], comb::Timing::Constant)));
        }
        if const { tau::applies::<C>() } {
            check("τ", Point(tau::mul(kernel, &projective, k)));
        }
    }
}
