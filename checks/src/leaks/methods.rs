//! Those of the papers' scalar multiplications that claim constant time.
#![allow(unused_imports, reason = "a build may lack a family of curves")]

use ecdh::ec_binary::methods::Method;
use ecdh::ec_binary::methods::engine_vartime::{Engine, Options};
use ecdh::ec_binary::methods::ladder::Ladder;
use ecdh::ec_prime::fp521::methods::{GrangerScott, Hybrid, Technique2};
use ecdh::ec_prime::methods::{LsbSetComb, fixed_window};
use ecdh::{Curve, CurvePoint};
use harness::for_each_curve;
use tracer::compare;

use super::Run;
use super::arithmetic::all_scalars;

pub(super) fn check(run: &mut Run) {
    for_each_curve!(C in binary {
        run.case(C::NAME, "methods", &|| {
            let ladder = Ladder::new(&Engine::<C>::new(Options::default()));
            compare(&all_scalars::<C>(), |k| ladder.mul(&CurvePoint::generator(), k))
        });
    });
    for_each_curve!(C in prime {
        let g = CurvePoint::<C>::generator();
        run.case(C::NAME, "methods", &|| {
            let comb = LsbSetComb::<C, Hybrid, 5, 3>::new(&g);
            compare(&all_scalars::<C>(), |k| {
                let windows = (fixed_window::<C, GrangerScott, 5>(&g, k), fixed_window::<C, Technique2, 4>(&g, k));
                (comb.mul(k), windows)
            })
        });
    });
}
