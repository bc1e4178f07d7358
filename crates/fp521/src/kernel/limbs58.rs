//! Nine signed limbs of 58 bits, the last of 57: t = 2^58.
//!
//! A reduced limb is within 2^13 of the range of its width, so a limb of size s is at most
//! s·U in magnitude, with U = 2^58 + 2^13. The three-way split adds three diagonals, each up to 2sU,
//! so the first factor may have size 5: 30U < 2^63. Its columns reach 42U² times the product of the
//! sizes, which may therefore be 32: 1344U² < 2^127.

use ec_core::inline;

use super::toeplitz::{self, Rows, array, diagonal};
use super::{Product, sealed};
use crate::radix::Radix;
use crate::{Integer, PrimeTier};

pub(crate) const LIMBS: usize = 9;
pub(crate) const RADIX: Radix = Radix::new(LIMBS);
/// How far a reduced limb may lie outside the range of its width.
pub(crate) const SLACK: i64 = 1 << 13;

pub(crate) type Limbs = [i64; LIMBS];

/// Reduces `columns` − `c`. The last carry is below 2^70, and leaves at most 2^12 + 1 in limb 1.
#[inline(always)]
pub(crate) fn carry(columns: [i128; LIMBS], c: Option<&Limbs>) -> Limbs {
    let mut carry = 0;
    let mut limbs: Limbs = array(inline!(|i| {
        let sum = columns[i] - c.map_or(0, |c| i128::from(c[i])) + carry;
        carry = sum >> RADIX.width(i);
        sum as i64 & RADIX.mask(i)
    }));
    limbs[0] += carry as i64 & RADIX.mask(0);
    limbs[1] += (carry >> RADIX.width(0)) as i64 + (limbs[0] >> RADIX.width(0));
    limbs[0] &= RADIX.mask(0);
    limbs
}

/// Reduces any limbs: each passes on at most 2^6.
#[inline(always)]
pub(crate) fn reduce(a: &Limbs) -> Limbs {
    array(inline!(|i| (a[i] & RADIX.mask(i)) + (a[RADIX.below(i)] >> RADIX.width(RADIX.below(i)))))
}

/// One three-way split of 9 limbs, with schoolbook blocks: 54 multiplications (Ali 2017, 3.2.2.1).
#[derive(Clone, Copy, Debug, Default)]
pub struct Hybrid;

impl sealed::Sealed for Hybrid {}

impl Product for Hybrid {
    const TIER: PrimeTier = PrimeTier::Limbs64;

    #[inline(always)]
    fn mul_limbs(a: &Limbs, b: &Limbs, c: Option<&Limbs>) -> Limbs {
        carry(toeplitz::three_way::<_, Rows, Rows, 3, _>(inline!(|d| diagonal(a, d)), b), c)
    }
}

/// a² − c in 45 multiplications.
#[inline(always)]
pub(crate) fn square(a: &Limbs, c: Option<&Limbs>) -> Limbs {
    carry(toeplitz::square(a), c)
}

/// The limbs of the low 521 bits of `value`.
#[inline(always)]
pub(crate) const fn unpack(value: &Integer) -> Limbs {
    let (mut limbs, mut i) = ([0; LIMBS], 0);
    while i < LIMBS {
        limbs[i] = value.bits(RADIX.position(i), RADIX.width(i)) as i64;
        i += 1;
    }
    limbs
}

/// The value below p of reduced limbs.
#[inline]
pub(crate) fn pack(a: &Limbs) -> Integer {
    let add = inline!(|a: &Limbs, mut carry: i64| {
        let sum: Limbs = array(inline!(|i| {
            let sum = a[i] + carry;
            carry = sum >> RADIX.width(i);
            sum & RADIX.mask(i)
        }));
        (sum, carry)
    });
    // Adding 2p makes the value positive. Then `low` + `high` is below 2p, and p is taken away
    // if one more would overflow.
    let (low, high) = add(&array(|i| a[i] + 2 * RADIX.mask(i)), 0);
    let (_, excess) = add(&low, high + 1);
    let (limbs, _) = add(&low, high + excess);
    Integer(array(inline!(|word| {
        let (i, shift) = (64 * word / 58, 64 * word % 58);
        (limbs[i] as u64) >> shift
            | limbs.get(i + 1).map_or(0, |&next| (next as u64) << (58 - shift))
    })))
}

/// The reduced sum of the `N` limbs of another `radix`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn convert<const N: usize>(radix: Radix, limb: impl Fn(usize) -> i64) -> Limbs {
    let mut sum = [0; LIMBS];
    ec_core::unroll::repeat::<N>(
        N,
        inline!(|j| {
            let (i, shift) = (radix.position(j) / 58, radix.position(j) % 58);
            sum[i] += (limb(j) << shift) & RADIX.mask(i);
            sum[(i + 1) % LIMBS] += limb(j) >> (RADIX.width(i) - shift);
        }),
    );
    reduce(&sum)
}
