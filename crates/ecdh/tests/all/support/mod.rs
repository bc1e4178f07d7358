//! What the tests share.

#[macro_use]
pub(crate) mod suite;

pub(crate) mod der;
pub(crate) mod ed521;

use std::collections::HashMap;
use std::fmt::Debug;
use std::sync::LazyLock;

use ecdh::Curve;
use ecdh::tier::{Tier, TierOf};
use reference::{BigUint, Point, TestRng};

pub(crate) use reference::Curve as Model;

/// Runs `body` on the best and the portable tier. It runs on every tier for three curves, and for
/// all when `ECDH_ALL_TIERS` is set.
pub(crate) fn on_tiers<C: Curve>(body: &mut dyn FnMut()) {
    let all =
        std::env::var_os("ECDH_ALL_TIERS").is_some() || ["K163", "B233", "P521"].contains(&C::NAME);
    let tiers: Vec<_> = TierOf::<C>::supported().collect();
    for (i, &tier) in tiers.iter().enumerate() {
        if all || i == 0 || i == tiers.len() - 1 {
            tier.scope(|| {
                assert_eq!(ecdh::tier::current::<C>(), tier);
                println!("{} on {tier}", C::NAME);
                body();
            });
        }
    }
}

/// A key pair that the model computed.
pub(crate) struct KeyPair {
    pub(crate) scalar: BigUint,
    pub(crate) point: Point,
    pub(crate) secret: Vec<u8>,
    pub(crate) public: Vec<u8>,
}

impl KeyPair {
    pub(crate) fn new(model: &Model, scalar: BigUint) -> Self {
        let point = model.mul_base(&scalar);
        Self { secret: model.encode_scalar(&scalar), public: model.encode(&point), scalar, point }
    }

    /// The same random pair on every call, since the model is slow.
    pub(crate) fn of(model: &Model) -> &'static Self {
        static PAIRS: LazyLock<HashMap<&str, KeyPair>> = LazyLock::new(|| {
            let pair =
                |model: &Model| KeyPair::new(model, model.random_scalar(&mut TestRng::new(1)));
            Model::all().iter().map(|model| (model.name, pair(model))).collect()
        });
        &PAIRS[model.name]
    }
}

/// Asserts an error whose message has each of `words`.
#[track_caller]
pub(crate) fn assert_refused(result: ecdh::Result<impl Debug>, words: &[&str]) {
    let message = result.expect_err(words[0]).to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} not in: {message}");
}

pub(crate) fn unhex(digits: &str) -> Vec<u8> {
    hex::decode(digits).unwrap()
}
