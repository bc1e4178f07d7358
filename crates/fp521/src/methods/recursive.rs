//! Two levels of three-way splits.

use ec_core::inline;

use super::ThreeWay;
use crate::PrimeTier;
use crate::kernel::limbs58::{Limbs, carry};
use crate::kernel::toeplitz::{diagonal, three_way};
use crate::kernel::{Bounds, Product, sealed};

/// Two full levels of three-way splits: 36 multiplications of 58-bit limbs (Ali 2017, 3.2.2.3).
#[derive(Clone, Copy, Debug, Default)]
pub struct Recursive;

impl sealed::Sealed for Recursive {}

impl Product for Recursive {
    const TIER: PrimeTier = PrimeTier::Limbs64;
    const BOUNDS: Bounds = super::Mixed::BOUNDS;
    // A limb holds the sum of nine diagonals, which is 18U even for a reduced factor.
    const IS_TIGHT: bool = true;

    #[inline(always)]
    fn mul_limbs(a: &Limbs, b: &Limbs, c: Option<&Limbs>) -> Limbs {
        carry(three_way::<_, ThreeWay, ThreeWay, 3, _>(inline!(|d| diagonal(a, d)), b), c)
    }
}
