//! The 32-bit product with the fewest multiplications.

use ec_core::inline;
use ec_core::unroll::repeat;

use super::halves::{FirstBlock, by_halves};
use crate::PrimeTier;
use crate::kernel::limbs58::Limbs;
use crate::kernel::toeplitz::{Limb, Rows, three_way};
use crate::kernel::{Product, sealed};

/// A two-way split of 18 limbs, then three-way splits: 168 multiplications (Ali 2017, 4.3.1).
///
/// In the first block, sums with the three outermost diagonals would overflow a word, so those are
/// multiplied apart. The other sums have eight limbs at most, and then not limb 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Technique2;

impl sealed::Sealed for Technique2 {}

impl Product for Technique2 {
    const TIER: PrimeTier = PrimeTier::Limbs32;

    #[inline(always)]
    fn mul_limbs(a: &Limbs, b: &Limbs, c: Option<&Limbs>) -> Limbs {
        by_halves::<Self>(a, b, c)
    }
}

impl FirstBlock for Technique2 {
    #[inline(always)]
    fn product(t: impl Fn(isize) -> i32, v: &[i32; 9]) -> [i64; 9] {
        let mut rows =
            three_way::<_, Rows, Rows, 3, _>(inline!(|d| if d > -6 { t(d) } else { 0 }), v);
        repeat::<9>(
            9,
            inline!(|term| {
                let (row, j) = (term / 3, 6 + term % 3);
                if j >= row + 6 {
                    rows[row] += t(row as isize - j as isize).times(v[j]);
                }
            }),
        );
        rows
    }
}
