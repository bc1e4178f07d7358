//! The extended Euclidean algorithm, which clears bits from the top (Fong et al. 2003,
//! Algorithm 3.1).

use super::polynomial::Polynomial;
use crate::Field;

/// 1/a, in about m steps of two shifts and two additions.
pub fn invert<F: Field>(a: &F) -> F {
    // a·g₁ ≡ u and a·g₂ ≡ v throughout.
    let (mut u, mut v) = (Polynomial::new(a), Polynomial::MODULUS);
    let (mut g1, mut g2) = (Polynomial::<F>::ONE, Polynomial::ZERO);
    let (mut u_bits, mut v_bits) = (u.bits(), F::MODULUS.degree + 1);
    if u_bits == 0 {
        return F::ZERO;
    }
    while u_bits > 1 {
        let (swap, j) = (u_bits < v_bits, u_bits.abs_diff(v_bits));
        (u, v) = (u.replaced_if(swap, &v), v.replaced_if(swap, &u));
        (g1, g2) = (g1.replaced_if(swap, &g2), g2.replaced_if(swap, &g1));
        u += v.shl_far(j);
        g1 += g2.shl_far(j);
        (u_bits, v_bits) = (u.bits(), v_bits.min(u_bits));
    }
    g1.to_element()
}
