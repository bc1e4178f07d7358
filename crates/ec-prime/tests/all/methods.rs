use ec_prime::fp521::methods::{GrangerScott, Hybrid, Product, Recursive, Technique1};
use ec_prime::methods::{LsbSetComb, ThesisCurve, fixed_window};

use super::*;

on_both_curves!(widths, products);

/// Checks both methods on every `step`-th case, and on the identity.
fn check<C: ThesisCurve, P: Product, const WIDTH: usize, const TABLES: usize>(step: usize) {
    let (point, cases) = Multiples::of::<C>()[1].convert::<C>();
    let comb = LsbSetComb::<C, P, WIDTH, TABLES>::new(&point);
    for (k, product) in cases.iter().rev().step_by(step) {
        assert_eq!(fixed_window::<C, P, WIDTH>(&point, k), *product, "{WIDTH}, {:x}", k.to_bytes());
        assert_eq!(comb.mul(k), *product, "{WIDTH}, {:x}", k.to_bytes());
    }
    let (identity, k) = (AffinePoint::IDENTITY, -Scalar::ONE);
    assert_eq!(fixed_window::<C, P, WIDTH>(&identity, &k), identity);
    assert_eq!(LsbSetComb::<C, P, WIDTH, TABLES>::new(&identity).mul(&k), identity);
}

fn widths<C: ThesisCurve>() {
    check::<C, Hybrid, 2, 1>(3);
    check::<C, Hybrid, 4, 3>(1);
    check::<C, Hybrid, 5, 3>(1);
    check::<C, Hybrid, 6, 3>(1);
    check::<C, Hybrid, 7, 4>(3);
}

fn products<C: ThesisCurve>() {
    check::<C, GrangerScott, 5, 3>(40);
    check::<C, Recursive, 5, 3>(40);
    check::<C, Technique1, 5, 3>(40);
}
