//! Arithmetic modulo a constant, by Horner's rule with one estimated quotient a digit.
//!
//! A step takes r below 2m to s = r·2^56 + ad, for an a below m and a digit d, and subtracts qm.
//! Here q comes from the bits of s that start six below the length of m, times a reciprocal of 63
//! bits. Each of the two truncations loses under 1/16 of a quotient, so q is at most one too small
//! and r stays below 2m.

use crypto_bigint::{NonZero, U640};

use crate::unroll::repeat;
use crate::{Integer, barrier, inline};

const DIGIT_BYTES: usize = 7;
const DIGIT: usize = 8 * DIGIT_BYTES;
const WORDS: usize = Integer::WORDS;

/// A modulus below 2^575. Keep it in a constant: its methods are inlined, and unroll for its size.
#[derive(Clone, Copy)]
pub(crate) struct Reducer {
    modulus: Integer,
    bits: usize,
    /// How many words hold twice the modulus.
    words: usize,
    /// 2^(`bits` + 62) / m, rounded down.
    reciprocal: u64,
}

impl Reducer {
    pub(crate) const fn new(modulus: &Integer) -> Self {
        let bits = modulus.bit_length_vartime();
        assert!(bits < 64 * WORDS, "the order is too large");
        let divisor = NonZero::<U640>::new_unwrap(modulus.to_uint());
        let quotient = U640::ONE.shl_vartime(bits as u32 + 62).wrapping_div_vartime(&divisor);
        Self {
            modulus: *modulus,
            bits,
            words: bits / 64 + 1,
            reciprocal: Integer::from_uint(&quotient).0[0],
        }
    }

    /// a + b, for values below m.
    #[inline(always)]
    pub(crate) fn add(&self, a: &Integer, b: &Integer) -> Integer {
        self.settle(&self.sum(a, b, false))
    }

    /// a − b, for values below m.
    #[inline(always)]
    pub(crate) fn sub(&self, a: &Integer, b: &Integer) -> Integer {
        self.add(a, &self.sum(&self.modulus, b, true))
    }

    /// a/2, for an odd m and a value below it.
    #[inline(always)]
    pub(crate) fn half(&self, a: &Integer) -> Integer {
        let even = self.sum(a, &Integer::ZERO.select(&self.modulus, barrier::mask(a.0[0])), false);
        Integer(core::array::from_fn(|i| even.bits(64 * i + 1, 64)))
    }

    /// ab, for values below m.
    #[inline(always)]
    pub(crate) fn mul(&self, a: &Integer, b: &Integer) -> Integer {
        let mut rest = Integer::ZERO;
        for i in (0..self.bits.div_ceil(DIGIT)).rev() {
            rest = self.step(&rest, a, b.bits(DIGIT * i, DIGIT));
        }
        self.settle(&rest)
    }

    /// A big-endian integer of any length.
    #[inline(always)]
    pub(crate) fn reduce(&self, bytes: &[u8]) -> Integer {
        // As many bytes as stay below 2m need no step.
        let digits = bytes.len().saturating_sub(self.bits / 8).div_ceil(DIGIT_BYTES);
        let (head, tail) = bytes.split_at(bytes.len().saturating_sub(digits * DIGIT_BYTES));
        let mut rest = Integer::from_be_bytes(head);
        for digit in tail.rchunks(DIGIT_BYTES).rev() {
            let digit = digit.iter().fold(0, |digit, &byte| digit << 8 | u64::from(byte));
            rest = self.step(&rest, &Integer::ONE, digit);
        }
        self.settle(&rest)
    }

    /// `rest`·2^56 + `a`·`digit`, below 2m.
    #[inline(always)]
    fn step(&self, rest: &Integer, a: &Integer, digit: u64) -> Integer {
        let (mut wide, mut carry) = ([0; WORDS + 1], 0);
        repeat::<WORDS>(
            self.words,
            inline!(|i| {
                carry += (u128::from(rest.0[i]) << DIGIT) + u128::from(a.0[i]) * u128::from(digit);
                wide[i] = carry as u64;
                carry >>= 64;
            }),
        );
        wide[self.words] = carry as u64;

        let start = self.bits.saturating_sub(6);
        let top =
            (u128::from(wide[start / 64 + 1]) << 64 | u128::from(wide[start / 64])) >> (start % 64);
        let quotient = ((u128::from(top as u64) * u128::from(self.reciprocal))
            >> (self.bits + 62 - start)) as u64;

        let (mut rest, mut carry) = (Integer::ZERO, 0);
        repeat::<WORDS>(
            self.words,
            inline!(|i| {
                carry += i128::from(wide[i])
                    - (u128::from(quotient) * u128::from(self.modulus.0[i])) as i128;
                rest.0[i] = carry as u64;
                carry >>= 64;
            }),
        );
        rest
    }

    /// a + b or a − b, modulo 2^64 to the number of words.
    #[inline(always)]
    fn sum(&self, a: &Integer, b: &Integer, subtract: bool) -> Integer {
        let (mut sum, mut carry) = (Integer::ZERO, u128::from(subtract));
        repeat::<WORDS>(
            self.words,
            inline!(|i| {
                carry += u128::from(a.0[i]) + u128::from(if subtract { !b.0[i] } else { b.0[i] });
                sum.0[i] = carry as u64;
                carry >>= 64;
            }),
        );
        sum
    }

    /// From below 2m to below m.
    #[inline(always)]
    fn settle(&self, a: &Integer) -> Integer {
        let difference = self.sum(a, &self.modulus, true);
        difference.select(a, barrier::mask(difference.0[self.words - 1] >> 63))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The orders of real curves are tested through `Scalar`; a user's own curve may be tiny.
    #[test]
    fn moduli_of_up_to_one_word() {
        let edges = (8..=64).flat_map(|bits| [u64::MAX >> (64 - bits), (1 << (bits - 1)) + 1]);
        for m in (3..130).step_by(2).chain(edges) {
            let reducer = Reducer::new(&Integer::from_u64(m));
            let reduced = |value: u128| Integer::from_u64((value % u128::from(m)) as u64);
            for a in [0, 1, m / 3, m / 2, m - 2, m - 1].map(u128::from) {
                for b in (0..m).rev().take(130).map(u128::from) {
                    assert_eq!(reducer.mul(&reduced(a), &reduced(b)), reduced(a * b));
                    assert_eq!(reducer.add(&reduced(a), &reduced(b)), reduced(a + b));
                    assert_eq!(reducer.reduce(&(!(a * b)).to_be_bytes()), reduced(!(a * b)));
                }
            }
        }
    }
}
