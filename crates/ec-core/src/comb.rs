//! Fixed-base multiplication without doublings: one table row and one addition a window.
//!
//! Row i of the table holds the odd multiples d·2^(wi)·P for d below 2^w, and the scalar comes
//! as [`OddDigits`](crate::recode::OddDigits).
//!
//! # Which additions are safe
//!
//! An addition meets an exception only if a sum ±d·2^(wi) ± … over distinct windows is zero modulo
//! n. Such a sum is not zero, since its lowest digit is odd, and if its highest window is i, it is
//! below 2^(w(i+1)) in magnitude. While that is below n, an incomplete formula is right, in any
//! order of the windows. Since n is odd, a lane that starts at a higher window may count its
//! windows from there. All other sums need a complete formula.

use crate::{Curve, Scalar};

/// A lane-parallel adder with its table and digits.
pub trait Comb {
    /// One running sum in each lane.
    type Sum;

    /// The table entries that the digits of step 0 select.
    fn start(&self) -> Self::Sum;

    /// Adds the entries of `step`. Unless `complete` is set, no lane holds the identity or an
    /// entry's equal or opposite.
    fn add(&self, sum: &mut Self::Sum, step: usize, complete: bool);
}

/// Sums `windows` windows of `width` bits, `per_step` consecutive ones at a time.
///
/// With one scalar spread over the lanes, `per_step` is the lane count and the caller adds up
/// the lanes. With one scalar in each lane it is 1.
#[inline(always)]
pub fn sum<C: Curve, T: Comb>(comb: &T, width: usize, windows: usize, per_step: usize) -> T::Sum {
    let mut sum = comb.start();
    for step in 1..windows / per_step {
        comb.add(&mut sum, step, !is_safe::<C>(width, per_step * (step + 1) - 1));
    }
    sum
}

/// Whether an incomplete formula can add window number `window`.
#[inline(always)]
pub const fn is_safe<C: Curve>(width: usize, window: usize) -> bool {
    width * (window + 1) < Scalar::<C>::BITS
}
