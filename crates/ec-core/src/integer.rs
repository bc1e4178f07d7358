//! The container for curve parameters and scalars.

use crypto_bigint::{Uint, Word};

use crate::{FieldBytes, barrier};

/// A number of up to 576 bits, or a binary polynomial's coefficients.
///
/// The derived comparisons are for public values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Integer(pub [u64; Integer::WORDS]);

/// How many of crypto-bigint's limbs make 64 bits.
const LIMBS_PER_WORD: usize = (64 / Word::BITS) as usize;

impl Integer {
    /// The number of 64-bit words.
    pub const WORDS: usize = 9;
    /// Zero.
    pub const ZERO: Self = Self::from_u64(0);
    /// One.
    pub const ONE: Self = Self::from_u64(1);

    /// A small value.
    pub const fn from_u64(value: u64) -> Self {
        let mut words = [0; Self::WORDS];
        words[0] = value;
        Self(words)
    }

    /// A constant from up to 144 hexadecimal digits. Spaces are ignored.
    ///
    /// # Panics
    /// On any other text, which in a constant fails the build.
    pub const fn from_hex_vartime(hex: &str) -> Self {
        let (mut words, mut digits, mut rest) = ([0; Self::WORDS], 0, hex.as_bytes());
        while let [front @ .., last] = rest {
            rest = front;
            if *last != b' ' {
                let digit = (*last as char).to_digit(16).expect("not a hexadecimal digit");
                assert!(digits < 16 * Self::WORDS, "over 144 hexadecimal digits");
                words[digits / 16] |= (digit as u64) << (4 * (digits % 16));
                digits += 1;
            }
        }
        Self(words)
    }

    /// The value of the last 72 of `bytes`.
    #[inline]
    pub fn from_be_bytes(bytes: &[u8]) -> Self {
        let mut words = [0; Self::WORDS];
        let (top, whole) = bytes.as_rchunks::<8>();
        for (word, chunk) in words.iter_mut().zip(whole.iter().rev()) {
            *word = u64::from_be_bytes(*chunk);
        }
        if let Some(word) = words.get_mut(whole.len()) {
            *word = top.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
        }
        Self(words)
    }

    /// The `len` lowest bytes.
    ///
    /// # Panics
    /// If `len` exceeds 72.
    #[inline]
    pub fn to_be_bytes(&self, len: usize) -> FieldBytes {
        let mut bytes = FieldBytes::zeros(len);
        for (chunk, word) in bytes.rchunks_mut(8).zip(self.0) {
            chunk.copy_from_slice(&word.to_be_bytes()[8 - chunk.len()..]);
        }
        bytes
    }

    /// The `count` bits from the public position `start` up, where `count` is 1 to 64.
    #[inline(always)]
    pub const fn bits(&self, start: usize, count: usize) -> u64 {
        let index = start / 64;
        let low = if index < Self::WORDS { self.0[index] } else { 0 };
        let high = if index + 1 < Self::WORDS { self.0[index + 1] } else { 0 };
        ((low as u128 | (high as u128) << 64) >> (start % 64)) as u64 & u64::MAX >> (64 - count)
    }

    /// The position of the highest set bit, plus one.
    pub const fn bit_length_vartime(&self) -> usize {
        let mut top = Self::WORDS - 1;
        while top > 0 && self.0[top] == 0 {
            top -= 1;
        }
        64 * (top + 1) - self.0[top].leading_zeros() as usize
    }

    /// `other` where `mask` is all ones, `self` where it is zero.
    #[inline(always)]
    pub fn select(mut self, other: &Self, mask: u64) -> Self {
        let mask = barrier::opaque(mask);
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word ^= (*word ^ other) & mask;
        }
        self
    }

    /// All ones if the two are equal, else zero.
    #[inline(always)]
    pub fn equal_mask(&self, other: &Self) -> u64 {
        barrier::zero_mask(self.0.iter().zip(other.0).fold(0, |any, (a, b)| any | (a ^ b)))
    }

    /// The low limbs, for arithmetic.
    #[inline(always)]
    #[allow(clippy::unnecessary_cast, reason = "a limb is 32 bits on some targets")]
    pub const fn to_uint<const LIMBS: usize>(&self) -> Uint<LIMBS> {
        let (mut limbs, mut i) = ([0; LIMBS], 0);
        while i < LIMBS && i < Self::WORDS * LIMBS_PER_WORD {
            limbs[i] = (self.0[i / LIMBS_PER_WORD] >> (i * Word::BITS as usize % 64)) as Word;
            i += 1;
        }
        Uint::from_words(limbs)
    }

    /// The low 576 bits of `value`.
    #[inline(always)]
    #[allow(clippy::unnecessary_cast, reason = "a limb is 32 bits on some targets")]
    pub const fn from_uint<const LIMBS: usize>(value: &Uint<LIMBS>) -> Self {
        let (mut words, mut i) = ([0; Self::WORDS], 0);
        while i < LIMBS && i < Self::WORDS * LIMBS_PER_WORD {
            words[i / LIMBS_PER_WORD] |=
                (value.as_words()[i] as u64) << (i * Word::BITS as usize % 64);
            i += 1;
        }
        Self(words)
    }
}

impl zeroize::DefaultIsZeroes for Integer {}
