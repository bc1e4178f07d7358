//! The generator of RFC 6979, section 3.2, which is HMAC_DRBG.
//!
//! It is the largest part of a signature on the small curves. The `rfc6979` crate's, which the tests
//! compare it with, is slower: this one steps past a candidate only when that is discarded.

use digest::{FixedOutput, KeyInit, Output, Update};
use hmac::SimpleHmac;
use zeroize::Zeroize;

use super::SigningHash;

/// The state K and V.
pub(super) struct Drbg<D: SigningHash> {
    keyed: SimpleHmac<D>,
    v: Output<D>,
    /// Whether a candidate has been drawn from this state.
    spent: bool,
}

impl<D: SigningHash> Drbg<D> {
    /// Steps b to g. The seed's parts are the key, the reduced hash and any additional data.
    pub(super) fn new(seed: &[&[u8]]) -> Self {
        let keyed = Self::key(&Output::<D>::default());
        let mut drbg = Self { keyed, v: Output::<D>::from_fn(|_| 1), spent: false };
        drbg.rekey(0, seed);
        drbg.rekey(1, seed);
        drbg
    }

    /// Step h: fills `candidate` with the next string T.
    pub(super) fn fill(&mut self, candidate: &mut [u8]) {
        if self.spent {
            self.rekey(0, &[]);
        }
        self.spent = true;
        for chunk in candidate.chunks_mut(self.v.len()) {
            self.step();
            chunk.copy_from_slice(&self.v[..chunk.len()]);
        }
    }

    /// K = HMAC_K(V ‖ separator ‖ seed), then a step.
    fn rekey(&mut self, separator: u8, seed: &[&[u8]]) {
        let mut mac = self.keyed.clone();
        mac.update(&self.v);
        mac.update(&[separator]);
        seed.iter().for_each(|part| mac.update(part));
        let mut k = mac.finalize_fixed();
        self.keyed = Self::key(&k);
        k.as_mut_slice().zeroize();
        self.step();
    }

    /// V = HMAC_K(V).
    fn step(&mut self) {
        let mut mac = self.keyed.clone();
        mac.update(&self.v);
        mac.finalize_into(&mut self.v);
    }

    fn key(k: &[u8]) -> SimpleHmac<D> {
        SimpleHmac::new_from_slice(k).expect("HMAC takes a key of any length")
    }
}

impl<D: SigningHash> Drop for Drbg<D> {
    fn drop(&mut self) {
        // No later or earlier candidate follows from K without V.
        self.v.as_mut_slice().zeroize();
    }
}
