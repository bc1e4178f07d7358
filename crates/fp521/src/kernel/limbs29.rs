//! Products of 18 signed limbs of 29 bits, for 32-bit multipliers: t = 2^29.
//!
//! Such limbs have no room for sums, so between products they stay joined in pairs, as the limbs of
//! [`limbs58`]. Splitting centres them on zero: each is at most U = 2^28 + 2^6 in magnitude. The
//! three-way split then needs 6U < 2^31 of a word and 84U² < 2^63 of a column.

use ec_core::inline;

use super::limbs58::{self, Limbs};
use super::toeplitz::{self, Schoolbook, array, diagonal};

pub(crate) const LIMBS: usize = 18;
const WIDTH: usize = 29;

/// The low 29 bits of `value` as a signed number, and the rest.
#[inline(always)]
fn centre(value: i64) -> (i32, i64) {
    let low = (value as i32) << (32 - WIDTH) >> (32 - WIDTH);
    (low, (value - i64::from(low)) >> WIDTH)
}

/// Splits limbs of any allowed size, each of which passes on at most 16, doubled at t^18.
#[inline(always)]
pub(crate) fn split(a: &Limbs) -> [i32; LIMBS] {
    let parts: [_; LIMBS / 2] = array(inline!(|i| {
        let (low, rest) = centre(a[i]);
        let (high, carry) = centre(rest);
        (low, high, carry as i32)
    }));
    array(inline!(|i| match i {
        0 => parts[0].0 + 2 * parts[LIMBS / 2 - 1].2,
        _ if i % 2 == 0 => parts[i / 2].0 + parts[i / 2 - 1].2,
        _ => parts[i / 2].1,
    }))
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

/// ab − c in 216 multiplications.
#[inline(always)]
pub(crate) fn mul(a: &Limbs, b: &Limbs, c: Option<&Limbs>) -> Limbs {
    let (a, b) = (split(a), split(b));
    join(
        toeplitz::three_way::<_, Schoolbook, Schoolbook, 6, _>(inline!(|d| diagonal(&a, d)), &b),
        c,
    )
}

/// a² − c in 171 multiplications.
#[inline(always)]
pub(crate) fn square(a: &Limbs, c: Option<&Limbs>) -> Limbs {
    join(toeplitz::square(&split(a)), c)
}
