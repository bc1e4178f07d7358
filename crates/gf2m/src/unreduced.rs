//! Products of single elements before their reduction.

use core::fmt;
use core::ops::Add;

use ec_core::operator_forms;

use crate::lanes::Wide;
use crate::{Field, dispatch_narrow};

/// A polynomial of twice an element's length: a product, or a sum of any number of products.
///
/// ```
/// use gf2m::{F233, Field, Unreduced};
///
/// let [a, b] = ["5", "7"].map(F233::from_hex_vartime);
/// let sum: Unreduced<F233> = [a.mul_unreduced(a), a.mul_unreduced(b)].iter().sum();
/// assert_eq!(sum.reduce(), a * (a + b));
/// ```
#[derive(Clone, Copy)]
pub struct Unreduced<F: Field>(pub(crate) F::Limbs<[[u64; 2]; 2]>);

impl<F: Field> Unreduced<F> {
    /// The element that this is congruent to.
    pub fn reduce(self) -> F {
        dispatch_narrow!(|kernel| Wide::splat(kernel, &self).reduce().lane(0))
    }

    /// The coefficients, the least significant word first.
    pub fn as_words(&self) -> &[u64] {
        &self.0.as_ref().as_flattened().as_flattened()[..2 * F::MODULUS.words()]
    }
}

impl<F: Field> Default for Unreduced<F> {
    fn default() -> Self {
        Self(F::repeat([[0; 2]; 2]))
    }
}

impl<F: Field> Add for Unreduced<F> {
    type Output = Self;

    #[inline]
    #[allow(clippy::suspicious_arithmetic_impl, reason = "addition is XOR")]
    fn add(mut self, other: Self) -> Self {
        let words = self.0.as_mut().as_flattened_mut().as_flattened_mut();
        for (word, other) in words.iter_mut().zip(other.as_words()) {
            *word ^= other;
        }
        self
    }
}

operator_forms!([F: Field] Unreduced<F>, Add<Unreduced<F>>);
operator_forms!([F: Field] Unreduced<F>, Sum from Self::default());

impl<F: Field> zeroize::DefaultIsZeroes for Unreduced<F> {}

impl<F: Field> fmt::Debug for Unreduced<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Unreduced({:x?})", self.as_words())
    }
}
