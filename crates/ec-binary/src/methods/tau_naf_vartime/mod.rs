//! The width-w τNAF of a scalar on a Koblitz curve (Solinas 2000, as Aranha et al. 2012 use it).
//!
//! The Frobenius map satisfies τ² = μτ − 2, where μ is 1 if a = 1 and −1 if a = 0. So does one even
//! 2-adic integer t, and putting t for τ turns divisibility by τ^i into divisibility by 2^i. The
//! recoding works on that image of the scalar: it subtracts α·t^i at the lowest set bit i until
//! nothing is left. So it takes one step for each digit that is not zero, and never divides.

mod alphas;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use gf2m::Field;

use self::alphas::Alphas;
use super::Width;
use crate::curve::Parameters;
use crate::mul::tau_ring::{Reduction, Signed};
use crate::{BinaryCurve, Scalar};

/// The tables that recode the scalars of `C` at one width. It builds only for a Koblitz curve:
///
/// ```compile_fail,E0080
/// use ec_binary::methods::{Width, tau_naf_vartime::TauNaf};
/// TauNaf::<ec_binary::curves::B163>::new(Width::new(4).unwrap());
/// ```
#[derive(Clone)]
pub struct TauNaf<C: BinaryCurve> {
    pub(super) width: Width,
    pub(super) alphas: Alphas,
    /// The image of φ = −μτ, in which [`Reduction`] works.
    phi: Signed,
    /// t^i, with the inverse of t^i/2^i modulo 256.
    powers: Vec<(Signed, u8)>,
    curve: PhantomData<C>,
}

impl<C: BinaryCurve> TauNaf<C> {
    const MU: i64 = {
        assert!(Parameters::<C>::IS_KOBLITZ, "a τNAF needs a Koblitz curve");
        if Parameters::<C>::A_IS_ONE { 1 } else { -1 }
    };
    /// The words of the image. The digits end within 16 places of m, and what is left at any place
    /// has too small a norm for τ^16 to divide it, unless it is zero.
    const WORDS: usize = (C::Field::MODULUS.degree + 32).div_ceil(64);

    /// Computes the tables.
    pub fn new(width: Width) -> Self {
        let product = |a: &Signed, b: &Signed| Signed::new(0).add_product(a, b, Self::WORDS);
        // Each round of t ← μ(t² + 2) makes at least one more bit right.
        let t = (0..64 * Self::WORDS).fold(Signed::new(0), |t, _| {
            product(&Signed::new(2).add_product(&t, &t, Self::WORDS), &Signed::new(Self::MU))
        });
        // An odd number modulo 256 has an order that divides 64.
        let inverse = ((t.0[0] >> 1) as u8).wrapping_pow(63);
        let next =
            |(power, scale): &(Signed, u8)| Some((product(power, &t), scale.wrapping_mul(inverse)));
        Self {
            width,
            alphas: Alphas::new(Self::MU, t.0[0] as i64, width),
            phi: product(&t, &Signed::new(-Self::MU)),
            powers: core::iter::successors(Some((Signed::new(1), 1)), next)
                .take(64 * Self::WORDS + 1)
                .collect(),
            curve: PhantomData,
        }
    }

    /// The [β, γ] with α_u = β + γτ, for u = 1, 3, 5 and so on. α_u is the element of least norm
    /// that is congruent to u modulo τ^w.
    pub fn alphas(&self) -> &[[i64; 2]] {
        &self.alphas.values
    }

    /// About m digits, the least significant first, with Σ ±α_|dᵢ|·τ^i = k on the subgroup. Of any
    /// w in a row, at most one is not zero.
    pub fn recode(&self, k: &Scalar<C>) -> Vec<i8> {
        let (rho, len) = (Reduction::<C>::odd_remainder(k), Reduction::<C>::LEN);
        let (a, b) = (rho.a.shift_right(0, len), rho.b.shift_right(0, len));
        let mut image = a.add_product(&b, &self.phi, Self::WORDS).0;
        let (mut digits, mut end, spare) = (vec![0; 64 * Self::WORDS], 0, 8 - self.width.0);
        for word in 0..Self::WORDS {
            while image[word] != 0 {
                let above = if word + 1 < Self::WORDS { image[word + 1] } else { 0 };
                let zeros = image[word].trailing_zeros();
                let window = ((u128::from(above) << 64 | u128::from(image[word])) >> zeros) as u8;
                let i = 64 * word + zeros as usize;
                let ((power, scale), (next, _)) = (&self.powers[i], &self.powers[i + 1]);
                let digit = (window.wrapping_mul(*scale) << spare) as i8 >> spare;
                (digits[i], end) = (digit, i + 1);

                let (sign, mut carry) = (i64::from(digit >> 7 | 1), 0);
                let [beta, gamma] = self.alphas.values[usize::from(digit.unsigned_abs() / 2)];
                let (beta, gamma) = (i128::from(sign * beta), i128::from(sign * gamma));
                for j in word..Self::WORDS {
                    carry += i128::from(image[j]);
                    carry -= beta * i128::from(power.0[j]) + gamma * i128::from(next.0[j]);
                    (image[j], carry) = (carry as u64, carry >> 64);
                }
            }
        }
        digits.truncate(end);
        digits
    }
}

impl<C: BinaryCurve> fmt::Debug for TauNaf<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TauNaf<{}>({:?})", C::NAME, self.width)
    }
}
