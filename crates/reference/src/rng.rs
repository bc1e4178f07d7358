//! A seeded generator, so that a failing test fails again.

use std::convert::Infallible;

use num_bigint::BigUint;
use rand_core::{TryCryptoRng, TryRng, utils};

/// SplitMix64. It claims to be a [`rand_core::CryptoRng`] so that tests can draw keys from it.
#[derive(Clone, Debug)]
pub struct TestRng(u64);

impl TestRng {
    /// The generator with this seed.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// 64 random bits.
    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = self.0;
        let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    /// `count` random bytes.
    pub fn bytes(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.word() as u8).collect()
    }

    /// An integer in `0..bound`, with a bias under 2^-64.
    pub fn below(&mut self, bound: &BigUint) -> BigUint {
        BigUint::from_bytes_le(&self.bytes(bound.bits() as usize / 8 + 9)) % bound
    }
}

impl TryRng for TestRng {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.word() as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.word())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

impl TryCryptoRng for TestRng {}
