//! The almost inverse algorithm, which finds z^k/a and divides by z^k at the end (Fong et al. 2003,
//! Algorithm 3.3).

use super::polynomial::{Polynomial, Rows};
use crate::Field;

/// 1/a, in about m steps of two additions and two shifts. The last division works for any
/// polynomial, "suitable" or not.
pub fn invert<F: Field>(a: &F) -> F {
    // a·g₁ ≡ z^k·u and a·g₂ ≡ z^k·v throughout, and no degree exceeds m.
    let (mut rows, mut k) = (Rows::new(a, Polynomial::ONE), 0);
    if rows.u.bits() == 0 {
        return F::ZERO;
    }
    loop {
        let zeros = rows.u.low_zeros(63);
        (rows.u, rows.g2, k) = (rows.u.shr(zeros), rows.g2.shl(zeros), k + zeros);
        if rows.u.is_one() {
            break;
        }
        if zeros < 63 {
            rows.add();
        }
    }
    let (mut inverse, limit) = (rows.g1, F::MODULUS.padding());
    for _ in 0..k / limit {
        inverse = inverse.over_power_of_z(limit, limit);
    }
    inverse.over_power_of_z(k % limit, limit).to_element()
}
