//! The binary Euclidean algorithm, which clears bits from the bottom, and its form that divides
//! (Fong et al. 2003, Algorithm 3.2 and section 3.2).

use super::polynomial::{Polynomial, Rows};
use crate::Field;

/// 1/a, in about m steps of two additions and two divisions by a power of z.
pub fn invert<F: Field>(a: &F) -> F {
    divide(&F::ONE, a)
}

/// b/a, for the cost of [`invert`].
pub fn divide<F: Field>(b: &F, a: &F) -> F {
    // Longer runs of zeros are rare, and allowing for them would slow every step.
    let limit = F::MODULUS.padding().min(6);
    // a·g₁ ≡ b·u and a·g₂ ≡ b·v throughout.
    let mut rows = Rows::new(a, Polynomial::new(b));
    if rows.u.bits() == 0 {
        return F::ZERO;
    }
    loop {
        let zeros = rows.u.low_zeros(limit);
        (rows.u, rows.g1) = (rows.u.shr(zeros), rows.g1.over_power_of_z(zeros, limit));
        if rows.u.is_one() {
            return rows.g1.to_element();
        }
        if zeros < limit {
            rows.add();
        }
    }
}
