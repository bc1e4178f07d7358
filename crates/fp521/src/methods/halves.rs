//! The first level of Techniques 2 and 3 (Ali 2017, 4.3):
//!
//! ```text
//! | X₀ 2X₁ | | v₀ |   | (X₀ + X₁)v₀ + X₁(2v₁ − v₀) |
//! | X₁ X₀  | | v₁ | = | (X₀ + X₁)v₀ + X₀(v₁ − v₀)  |
//! ```

use ec_core::inline;

use crate::kernel::limbs29::{join, split};
use crate::kernel::limbs58::Limbs;
use crate::kernel::toeplitz::{Rows, array, diagonal, three_way};

/// How to compute (X₀ + X₁)v₀, whose diagonals are too large for a plain three-way split.
pub(super) trait FirstBlock {
    fn product(diagonals: impl Fn(isize) -> i32, v: &[i32; 9]) -> [i64; 9];
}

/// ab − c.
#[inline(always)]
pub(super) fn by_halves<F: FirstBlock>(a: &Limbs, b: &Limbs, c: Option<&Limbs>) -> Limbs {
    let (a, b) = (split(a), split(b));
    let first = F::product(inline!(|d| diagonal(&a, d) + diagonal(&a, d + 9)), &array(|j| b[j]));
    let rise: [_; 9] = array(|j| b[j + 9] - b[j]);
    let lower = three_way::<_, Rows, Rows, 3, _>(inline!(|d| diagonal(&a, d)), &rise);
    let upper: [_; 9] = three_way::<_, Rows, Rows, 3, _>(
        inline!(|d| diagonal(&a, d + 9)),
        &array(|j| b[j + 9] + rise[j]),
    );
    join(array(inline!(|k| first[k % 9] + if k < 9 { upper[k] } else { lower[k - 9] })), c)
}
