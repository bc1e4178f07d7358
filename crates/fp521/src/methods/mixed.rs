//! One and a half levels of three-way splits.

use ec_core::inline;

use super::ThreeWay;
use crate::PrimeTier;
use crate::kernel::limbs58::{Limbs, carry};
use crate::kernel::toeplitz::{Rows, diagonal, three_way};
use crate::kernel::{Bounds, Product, sealed};

/// [`Hybrid`](super::Hybrid) with a second three-way split of its three shared blocks: 45
/// multiplications of 58-bit limbs (Ali 2017, 3.2.2.2).
#[derive(Clone, Copy, Debug, Default)]
pub struct Mixed;

impl sealed::Sealed for Mixed {}

impl Product for Mixed {
    const TIER: PrimeTier = PrimeTier::Limbs64;
    // A limb holds differences of differences of the second factor: 28U < 2^63.
    const BOUNDS: Bounds = Bounds { right: 7, ..super::Hybrid::BOUNDS };

    #[inline(always)]
    fn mul_limbs(a: &Limbs, b: &Limbs, c: Option<&Limbs>) -> Limbs {
        carry(three_way::<_, ThreeWay, Rows, 3, _>(inline!(|d| diagonal(a, d)), b), c)
    }
}
