//! Inversion by Fermat's little theorem.

use crate::kernel::{Portable, Product};
use crate::{Element, Lanes};

/// a^(p − 2), the inverse of a or zero for zero, with the products of `P`: 520S + 13M (Ali 2017, 5.4).
pub fn invert_fermat<P: Product>(a: &Element) -> Element {
    let a = Lanes::<Portable<P>>::from_element(*a);
    a.inverse_root().square_n_mul(2, &a).to_element()
}
