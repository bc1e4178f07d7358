//! Products without a split.

use ec_core::inline;

use crate::PrimeTier;
use crate::kernel::limbs58::{Limbs, carry};
use crate::kernel::toeplitz::{diagonal, schoolbook};
use crate::kernel::{Product, limbs29, sealed};

/// The whole matrix on 9 limbs of 58 bits: 81 multiplications.
#[derive(Clone, Copy, Debug, Default)]
pub struct Schoolbook;

impl sealed::Sealed for Schoolbook {}

impl Product for Schoolbook {
    const TIER: PrimeTier = PrimeTier::Limbs64;

    #[inline(always)]
    fn mul_limbs(a: &Limbs, b: &Limbs, c: Option<&Limbs>) -> Limbs {
        carry(schoolbook(inline!(|d| diagonal(a, d)), b), c)
    }
}

/// The whole matrix on 18 limbs of 29 bits: 324 multiplications.
#[derive(Clone, Copy, Debug, Default)]
pub struct Schoolbook32;

impl sealed::Sealed for Schoolbook32 {}

impl Product for Schoolbook32 {
    const TIER: PrimeTier = PrimeTier::Limbs32;

    #[inline(always)]
    fn mul_limbs(a: &Limbs, b: &Limbs, c: Option<&Limbs>) -> Limbs {
        let (a, b) = (limbs29::split(a), limbs29::split(b));
        limbs29::join(schoolbook(inline!(|d| diagonal(&a, d)), &b), c)
    }
}
