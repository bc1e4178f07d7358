//! The secrets to compare: random ones, and those at which formulas have special cases.

use std::convert::Infallible;

use ecdh::rand_core::{TryCryptoRng, TryRng, utils};
use ecdh::{Curve, SecretKey};
use reference::{BigUint, TestRng};

const RANDOM_KEYS: usize = 6;

/// Random keys, then the smallest, the largest, the middle, and sparse and dense ones.
pub(super) fn keys<C: Curve>() -> Vec<SecretKey<C>> {
    let keys = encoded_keys(reference::Curve::named(C::NAME));
    keys.iter().map(|bytes| SecretKey::from_slice(bytes).expect("a valid secret")).collect()
}

fn encoded_keys(model: &reference::Curve) -> Vec<Vec<u8>> {
    let (n, mut rng) = (&model.order, TestRng::new(1));
    let top = BigUint::from(1u8) << (n.bits() - 1);
    let mut keys: Vec<_> = (0..RANDOM_KEYS).map(|_| model.random_scalar(&mut rng)).collect();
    for small in [1u8, 2, 3, 32].map(BigUint::from) {
        keys.extend([n - &small, small]);
    }
    keys.extend([n / 2u8, n / 2u8 + 1u8, &top / 3u8, &top - 1u8, top]);
    keys.iter().map(|k| model.encode_scalar(k)).collect()
}

/// A generator that repeats a list of bytes.
#[derive(Clone, Copy)]
pub(super) struct Tape([u8; 96]);

impl Tape {
    /// Random bytes, all zeros and all ones.
    pub(super) fn all() -> Vec<Self> {
        let mut rng = TestRng::new(2);
        let random = (0..RANDOM_KEYS).map(|_| std::array::from_fn(|_| rng.word() as u8));
        random.chain([[0; _], [0xff; _]]).map(Self).collect()
    }
}

impl TryRng for Tape {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.iter_mut().zip(self.0.iter().cycle()).for_each(|(byte, next)| *byte = *next);
        Ok(())
    }
}

impl TryCryptoRng for Tape {}
