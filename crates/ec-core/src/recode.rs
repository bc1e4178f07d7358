//! Scalars as signed digits.

use crypto_bigint::U576;
use zeroize::{DefaultIsZeroes, Zeroize};

use crate::{Curve, Integer, Scalar, barrier};

/// The odd digit ±(2·`index` + 1).
#[derive(Clone, Copy, Debug, Default)]
pub struct Digit {
    /// The position of the digit's magnitude in a table of odd multiples.
    pub index: u8,
    /// 1 if the digit is negative, else 0.
    pub negative: u8,
}

impl DefaultIsZeroes for Digit {}

impl Digit {
    /// The digit 2·`code` + 1 − 2^`width`, for a `code` of `width` bits.
    #[inline(always)]
    pub const fn from_code(code: u64, width: usize) -> Self {
        let negative = (code >> (width - 1)) ^ 1;
        let index = (code ^ negative.wrapping_neg()) & ((1 << (width - 1)) - 1);
        Self { index: index as u8, negative: negative as u8 }
    }

    /// The digit as a number.
    #[inline(always)]
    pub const fn value(self) -> i64 {
        let sign = -(self.negative as i64);
        ((2 * self.index as i64 + 1) ^ sign) - sign
    }
}

/// A scalar as a sum of dᵢ·2^(`WIDTH`·i) modulo n, with every dᵢ odd and below 2^`WIDTH` in
/// magnitude (Joye and Tunstall 2009). No digit is zero, so every window costs the same.
///
/// An even k is written as −(n − k); zero thus becomes −n. Wiped on drop.
#[allow(missing_debug_implementations, reason = "holds a secret")]
pub struct OddDigits<const WIDTH: usize> {
    odd: Integer,
    negated: u64,
    count: usize,
}

impl<const WIDTH: usize> OddDigits<WIDTH> {
    /// The fewest digits that hold any scalar of `C`.
    pub const fn needed<C: Curve>() -> usize {
        Scalar::<C>::BITS.div_ceil(WIDTH)
    }

    /// Recodes `k` in `count` digits, at least [`needed`](Self::needed).
    #[inline]
    pub fn new<C: Curve>(k: &Scalar<C>, count: usize) -> Self {
        debug_assert!(count >= Self::needed::<C>());
        let k = k.as_integer();
        let order: U576 = C::ORDER.to_uint();
        let complement = Integer::from_uint(&order.wrapping_sub(&k.to_uint()));
        let even = barrier::mask(!k.0[0]);
        Self { odd: k.select(&complement, even), negated: even & 1, count }
    }

    /// The odd one of k and n − k, and 1 if that is n − k.
    #[inline(always)]
    pub fn as_odd(&self) -> (&Integer, u64) {
        (&self.odd, self.negated)
    }

    /// The digit at a public `position`, counted from the least significant.
    #[inline(always)]
    pub fn get(&self, position: usize) -> Digit {
        // For odd k below 2^t, the bits bᵢ of (k − 1)/2 + 2^(t−1) give k = Σ (2bᵢ − 1)·2^i.
        let top = u64::from(position + 1 == self.count) << (WIDTH - 1);
        let mut digit = Digit::from_code(self.odd.bits(WIDTH * position + 1, WIDTH) | top, WIDTH);
        digit.negative ^= self.negated as u8;
        digit
    }
}

impl<const WIDTH: usize> Drop for OddDigits<WIDTH> {
    fn drop(&mut self) {
        self.odd.zeroize();
        self.negated.zeroize();
    }
}

/// The width-w non-adjacent form of a public number: digits that are zero or odd and below
/// 2^(w−1) in magnitude, the least significant first.
#[derive(Clone, Debug)]
pub struct Naf {
    digits: [i8; 64 * Integer::WORDS + 1],
    len: usize,
}

impl Naf {
    /// Recodes `value`.
    ///
    /// # Panics
    /// Unless `width` is 2 to 8.
    pub fn new_vartime(value: &Integer, width: usize) -> Self {
        assert!((2..=8).contains(&width), "a NAF's width must be 2 to 8");
        let mut naf = Self { digits: [0; _], len: 0 };
        let (end, mut position, mut carry) = (value.bit_length_vartime(), 0, 0u64);
        while position < end || carry != 0 {
            // Bits that equal the carry give zeros, and pass it on.
            let zeros = (value.bits(position, 64) ^ carry.wrapping_neg()).trailing_zeros();
            position += zeros as usize;
            if zeros < 64 {
                let window = value.bits(position, width) + carry;
                carry = window >> (width - 1);
                naf.digits[position] = (window as i64 - (carry << width) as i64) as i8;
                naf.len = position + 1;
                position += width;
            }
        }
        naf
    }

    /// The digits, up to the last that is not zero.
    pub fn digits(&self) -> &[i8] {
        &self.digits[..self.len]
    }
}
