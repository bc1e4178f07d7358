//! The integers mod 2^521 − 1.

use std::sync::LazyLock;

use num_bigint::BigUint;

use crate::TestRng;
use crate::integer::one;

static MODULUS: LazyLock<BigUint> = LazyLock::new(|| (one() << 521) - 1u8);

/// The field of p = 2^521 − 1 elements. Inputs may be unreduced; results are below p.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrimeField;

impl PrimeField {
    /// p.
    pub fn modulus(&self) -> &'static BigUint {
        &MODULUS
    }

    /// A random element.
    pub fn random(&self, rng: &mut TestRng) -> BigUint {
        rng.below(&MODULUS)
    }

    /// Small values, large values, and the negatives of both.
    pub fn edge_values(&self) -> Vec<BigUint> {
        let powers = [0, 1, 29, 58, 64, 260, 512, 519, 520].map(|i| one() << i);
        let signed = powers.into_iter().flat_map(|a| [self.neg(&a), a]);
        signed.chain([BigUint::ZERO]).collect()
    }

    /// a mod p.
    pub fn reduce(&self, a: &BigUint) -> BigUint {
        a % self.modulus()
    }

    /// a + b.
    pub fn add(&self, a: &BigUint, b: &BigUint) -> BigUint {
        self.reduce(&(a + b))
    }

    /// −a.
    pub fn neg(&self, a: &BigUint) -> BigUint {
        self.reduce(&(self.modulus() - self.reduce(a)))
    }

    /// a − b.
    pub fn sub(&self, a: &BigUint, b: &BigUint) -> BigUint {
        self.add(a, &self.neg(b))
    }

    /// ab.
    pub fn mul(&self, a: &BigUint, b: &BigUint) -> BigUint {
        self.reduce(&(a * b))
    }

    /// a².
    pub fn square(&self, a: &BigUint) -> BigUint {
        self.mul(a, a)
    }

    /// 1/a, and 0 for 0.
    pub fn invert(&self, a: &BigUint) -> BigUint {
        a.modinv(&MODULUS).unwrap_or_default()
    }

    /// a/b, and 0 for b = 0.
    pub fn div(&self, a: &BigUint, b: &BigUint) -> BigUint {
        self.mul(a, &self.invert(b))
    }

    /// The square root a^((p+1)/4), if a is a square.
    pub fn sqrt(&self, a: &BigUint) -> Option<BigUint> {
        let root = a.modpow(&(one() << 519), &MODULUS);
        (self.square(&root) == self.reduce(a)).then_some(root)
    }
}
