//! The product that Ali compares with.

use ec_core::inline;
use ec_core::unroll::repeat;

use crate::PrimeTier;
use crate::kernel::limbs58::{LIMBS, Limbs, carry};
use crate::kernel::toeplitz::{Limb, array};
use crate::kernel::{Product, sealed};

/// Granger and Scott 2015: 45 multiplications of 58-bit limbs.
///
/// With Dᵢ = aᵢbᵢ, each pair of terms aᵢbⱼ + aⱼbᵢ is Dᵢ + Dⱼ − (aᵢ − aⱼ)(bᵢ − bⱼ). Column k then has
/// every Dᵢ, once for i ≤ k and twice for i > k.
#[derive(Clone, Copy, Debug, Default)]
pub struct GrangerScott;

impl sealed::Sealed for GrangerScott {}

impl Product for GrangerScott {
    const TIER: PrimeTier = PrimeTier::Limbs64;

    #[inline(always)]
    fn mul_limbs(a: &Limbs, b: &Limbs, c: Option<&Limbs>) -> Limbs {
        let d: [_; LIMBS] = array(inline!(|i| a[i].times(b[i])));
        let mut own_terms = 2 * d.iter().sum::<i128>();
        let columns = array(inline!(|k| {
            own_terms -= d[k];
            let mut sum = own_terms;
            repeat::<LIMBS>(
                LIMBS,
                inline!(|j| {
                    let i = (LIMBS + k - j) % LIMBS;
                    if i < j {
                        sum = i64::settle(
                            sum + ((a[i] - a[j]) << u32::from(j > k)).times(b[j] - b[i]),
                        );
                    }
                }),
            );
            sum
        }));
        carry(columns, c)
    }
}
