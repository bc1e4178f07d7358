//! The 32-bit product that splits a corner.

use ec_core::inline;
use ec_core::unroll::repeat;

use super::halves::{FirstBlock, by_halves};
use crate::PrimeTier;
use crate::kernel::limbs58::Limbs;
use crate::kernel::toeplitz::{BlockProduct, Limb, TwoWay, array};
use crate::kernel::{Product, sealed};

/// [`Technique2`](super::Technique2) with smaller sums in the first block, where only the lower left
/// 6 × 6 corner is split: 180 multiplications (Ali 2017, 4.3.2).
#[derive(Clone, Copy, Debug, Default)]
pub struct Technique3;

impl sealed::Sealed for Technique3 {}

impl Product for Technique3 {
    const TIER: PrimeTier = PrimeTier::Limbs32;

    #[inline(always)]
    fn mul_limbs(a: &Limbs, b: &Limbs, c: Option<&Limbs>) -> Limbs {
        by_halves::<Self>(a, b, c)
    }
}

impl FirstBlock for Technique3 {
    #[inline(always)]
    fn product(t: impl Fn(isize) -> i32, v: &[i32; 9]) -> [i64; 9] {
        let corner = TwoWay::product(inline!(|d| t(d + 3)), &array(|j| v[j]));
        array(inline!(|row| {
            let (mut sum, start) = if row < 3 { (0, 0) } else { (corner[row - 3], 6) };
            repeat::<9>(
                9 - start,
                inline!(|j| sum += t(row as isize - (start + j) as isize).times(v[start + j])),
            );
            sum
        }))
    }
}
