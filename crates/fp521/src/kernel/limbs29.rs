//! Products of 18 signed limbs of 29 bits, for 32-bit multipliers: t = 2^29.
//!
//! Such limbs have no room for sums, so between products they stay joined in pairs, as the limbs of
//! [`limbs58`]. Splitting centres them on zero: each is at most U = 2^28 + 2^6 in magnitude. The
//! three-way split then needs 6U < 2^31 of a word and 84U² < 2^63 of a column.

use ec_core::inline;

use super::limbs58::{self, Limbs};
use super::toeplitz::{self, Rows, TwoWay, array, diagonal};
use super::{Product, sealed};
use crate::PrimeTier;

pub(crate) const LIMBS: usize = 18;
const WIDTH: usize = 29;

/// Splits limbs of any allowed size into limbs in [−2^28, 2^28). The last carry, at most 16, goes
/// doubled to limb 0.
#[inline(always)]
pub(crate) fn split(a: &Limbs) -> [i32; LIMBS] {
    // Adding half the range to both parts and then taking it away again centres them.
    const HALF: i32 = 1 << (WIDTH - 1);
    const HALVES: i64 = ((HALF as i64) << WIDTH) + HALF as i64;
    let mut rest = 0;
    let mut limbs: [i32; LIMBS] = array(inline!(|i| {
        if i % 2 == 0 {
            rest += a[i / 2] + HALVES;
        }
        let limb = (rest as i32 & (2 * HALF - 1)) - HALF;
        rest >>= WIDTH;
        limb
    }));
    limbs[0] += 2 * rest as i32;
    limbs
}

/// Reduces `columns` − `c`.
#[inline(always)]
pub(crate) fn join(columns: [i64; LIMBS], c: Option<&Limbs>) -> Limbs {
    let radix = limbs58::RADIX;
    limbs58::reduce(&array(inline!(|i| {
        let (below, width) = (radix.below(i), radix.width(radix.below(i)));
        let own = (columns[2 * i] & radix.mask(i)) + (columns[2 * i + 1] << WIDTH & radix.mask(i));
        let carry = (columns[2 * below] >> width) + (columns[2 * below + 1] >> (width - WIDTH));
        own + carry - c.map_or(0, |c| c[i])
    })))
}

/// A three-way split of 18 limbs, with a two-way split of its three shared blocks: 189
/// multiplications (Ali 2017, 4.2).
#[derive(Clone, Copy, Debug, Default)]
pub struct Technique1;

impl sealed::Sealed for Technique1 {}

impl Product for Technique1 {
    const TIER: PrimeTier = PrimeTier::Limbs32;

    #[inline(always)]
    fn mul_limbs(a: &Limbs, b: &Limbs, c: Option<&Limbs>) -> Limbs {
        let (a, b) = (split(a), split(b));
        join(toeplitz::three_way::<_, TwoWay, Rows, 6, _>(inline!(|d| diagonal(&a, d)), &b), c)
    }
}

/// a² − c in 171 multiplications.
#[inline(always)]
pub(crate) fn square(a: &Limbs, c: Option<&Limbs>) -> Limbs {
    join(toeplitz::square(&split(a)), c)
}
