//! kP for a public k on one lane, where a τNAF's fewer additions beat the regular digits.

use ec_core::Scalar;
use gf2m::kernel::Kernel;

use super::tau::Multiples;
use super::tau_digits::sparse_digits_vartime;
use crate::BinaryCurve;
use crate::formulas::{Lambda, LambdaAffine};
use crate::lanes::Points;

/// kP on a Koblitz curve, or the identity if an addition met an exception: that gives Z = 0,
/// which every later step keeps. 3S a bit and 8M + 2S for one bit in six.
#[inline(always)]
pub(crate) fn mul<C: BinaryCurve, K: Kernel>(
    kernel: K,
    point: &Lambda<C::Field>,
    k: &Scalar<C>,
) -> Lambda<C::Field> {
    let point = Points::splat(kernel, point);
    let mut table = Multiples::new(kernel);
    table.fill::<C>(&point);
    let mut digits = sparse_digits_vartime(k).rev().skip_while(Option::is_none);
    let Some(Some(top)) = digits.next() else { return crate::Point::<C>::IDENTITY.0 };
    let mut sum = table.get_vartime(top).hot();
    for digit in digits {
        sum = sum.frobenius();
        if let Some(digit) = digit {
            let entry = table.get_vartime(digit);
            sum = sum.add_distinct_affine(LambdaAffine { x: entry.x, l: entry.l }.hot());
        }
    }
    sum.cold().lane(0)
}
