//! Conversions to and from the reference model.

use std::vec::Vec;

use gf2m::{BinaryTier, Field, Tier};
use reference::BigUint;

use crate::{AffinePoint, BinaryCurve, Integer, Point, Scalar};

pub(crate) fn scalar<C: BinaryCurve>(value: &BigUint) -> Scalar<C> {
    Scalar::from_integer(Integer(reference::limbs(value))).expect("the value is below n")
}

pub(crate) fn affine<C: BinaryCurve>(point: &reference::Point) -> AffinePoint<C> {
    let element = |value| C::Field::from_low_bits(&Integer(reference::limbs(value)));
    match point {
        reference::Point::Infinity => AffinePoint::IDENTITY,
        _ => AffinePoint { x: element(point.x()), y: element(point.y()) },
    }
}

pub(crate) fn point<C: BinaryCurve>(point: &reference::Point) -> Point<C> {
    affine(point).into()
}

/// Runs `check` on each tier of the CPU, or on only the best and the portable one.
pub(crate) fn on_tiers(all: bool, mut check: impl FnMut()) {
    let all = all || std::env::var_os("ECDH_ALL_TIERS").is_some();
    let tiers: Vec<_> = BinaryTier::supported().collect();
    for (i, &tier) in tiers.iter().enumerate() {
        if all || i == 0 || i + 1 == tiers.len() {
            tier.scope(|| {
                std::println!("on {tier}");
                check();
                assert_eq!(BinaryTier::current(), tier);
            });
        }
    }
}
