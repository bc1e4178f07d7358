//! Conversions between integers and the forms that the fast code uses.

use num_bigint::BigUint;

/// Parses big-endian hexadecimal of any length.
pub fn hex(digits: &str) -> BigUint {
    BigUint::parse_bytes(digits.as_bytes(), 16).expect("hexadecimal digits")
}

/// Exactly `width` little-endian bytes.
pub fn le_bytes(value: &BigUint, width: usize) -> Vec<u8> {
    assert!(value.bits() <= 8 * width as u64, "the value is too wide");
    let mut bytes = value.to_bytes_le();
    bytes.resize(width, 0);
    bytes
}

/// Exactly `width` big-endian bytes.
pub fn be_bytes(value: &BigUint, width: usize) -> Vec<u8> {
    le_bytes(value, width).into_iter().rev().collect()
}

/// Exactly `N` little-endian 64-bit limbs.
pub fn limbs<const N: usize>(value: &BigUint) -> [u64; N] {
    let digits = value.to_u64_digits();
    let mut limbs = [0; N];
    limbs[..digits.len()].copy_from_slice(&digits);
    limbs
}

/// The integer with these little-endian 64-bit limbs.
pub fn from_limbs(limbs: &[u64]) -> BigUint {
    let halves = limbs.iter().flat_map(|&l| [l as u32, (l >> 32) as u32]);
    BigUint::new(halves.collect())
}

/// The integer 1.
pub(crate) fn one() -> BigUint {
    BigUint::from(1u8)
}
