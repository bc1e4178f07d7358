//! Many inversions for the price of one.

/// Replaces each of `values`, of which none may be zero, by its inverse (Montgomery's trick):
/// one inversion, and three products for each further value.
///
/// `scratch` must be at least as long as `values`, and is left with their running products.
#[inline(always)]
pub fn simultaneously<T: Copy>(
    values: &mut [T],
    scratch: &mut [T],
    mul: impl Fn(&T, &T) -> T,
    invert: impl FnOnce(&T) -> T,
) {
    let Some(&first) = values.first() else { return };
    let products = &mut scratch[..values.len()];
    products[0] = first;
    for i in 1..values.len() {
        products[i] = mul(&products[i - 1], &values[i]);
    }
    let mut inverse = invert(&products[values.len() - 1]);
    for i in (1..values.len()).rev() {
        let rest = mul(&inverse, &values[i]);
        values[i] = mul(&inverse, &products[i - 1]);
        inverse = rest;
    }
    values[0] = inverse;
}
