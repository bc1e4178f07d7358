//! The field on every tier, against the reference model.

mod element;
mod lanes;
mod methods;

use fp521::{Element, PrimeTier, Tier};
use reference::{BigUint, PrimeField as Model, TestRng, be_bytes};

fn on_every_tier(test: impl Fn(PrimeTier)) {
    for tier in PrimeTier::supported() {
        tier.scope(|| test(tier));
    }
}

fn element(value: &BigUint) -> Element {
    Element::from_slice(&be_bytes(value, 66)).unwrap()
}

fn number(element: Element) -> BigUint {
    BigUint::from_bytes_be(&element.to_bytes())
}

/// The model's edge values, and so many `random` ones.
fn samples(random: usize) -> Vec<BigUint> {
    let mut rng = TestRng::new(1);
    Model.edge_values().into_iter().chain((0..random).map(|_| Model.random(&mut rng))).collect()
}
