//! GF(2^m) in a polynomial basis.

use std::mem::swap;

use num_bigint::BigUint;

use crate::TestRng;
use crate::integer::{from_limbs, one};

/// GF(2)\[z\] modulo an irreducible polynomial. Bit i of an element is its coefficient of z^i.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BinaryField {
    exponents: Vec<usize>,
    modulus: BigUint,
}

impl BinaryField {
    /// The field whose polynomial has these exponents, highest first: `[283, 12, 7, 5, 0]`.
    pub fn new(exponents: &[usize]) -> Self {
        assert!(exponents.is_sorted_by(|a, b| a > b) && exponents.ends_with(&[0]));
        Self { exponents: exponents.to_vec(), modulus: exponents.iter().map(|&e| one() << e).sum() }
    }

    /// The polynomial's exponents, highest first.
    pub fn exponents(&self) -> &[usize] {
        &self.exponents
    }

    /// The polynomial.
    pub fn modulus(&self) -> &BigUint {
        &self.modulus
    }

    /// The degree m.
    pub fn degree(&self) -> usize {
        self.exponents[0]
    }

    /// The number of elements, 2^m.
    pub fn size(&self) -> BigUint {
        one() << self.degree()
    }

    /// A random element.
    pub fn random(&self, rng: &mut TestRng) -> BigUint {
        rng.below(&self.size())
    }

    /// 0, 1, z, all ones, the top bits, and the bits on both sides of each limb boundary.
    pub fn edge_values(&self) -> Vec<BigUint> {
        let m = self.degree();
        let mut values = vec![BigUint::ZERO, self.size() - 1u8, self.size() - 2u8];
        let boundaries = (64..m).step_by(64).flat_map(|i| [i - 1, i]);
        let bits = [0, 1, m - 2, m - 1].into_iter().chain(boundaries);
        values.extend(bits.map(|i| one() << i));
        values
    }

    /// The product in GF(2)\[z\], not reduced.
    pub fn mul_unreduced(a: &BigUint, b: &BigUint) -> BigUint {
        let (a, b) = (a.to_u64_digits(), b.to_u64_digits());
        let mut product = vec![0; a.len() + b.len()];
        for (i, &a) in a.iter().enumerate() {
            for (j, &b) in b.iter().enumerate() {
                let terms = (0..64).map(|bit| u128::from(a * (b >> bit & 1)) << bit);
                let wide = terms.fold(0, |sum, term| sum ^ term);
                product[i + j] ^= wide as u64;
                product[i + j + 1] ^= (wide >> 64) as u64;
            }
        }
        from_limbs(&product)
    }

    /// The remainder of a polynomial of any degree.
    pub fn reduce(&self, a: &BigUint) -> BigUint {
        let mut a = a.clone();
        while a.bits() > self.degree() as u64 {
            let quotient = &a >> self.degree();
            for &exponent in &self.exponents {
                a ^= &quotient << exponent;
            }
        }
        a
    }

    /// a + b.
    pub fn add(&self, a: &BigUint, b: &BigUint) -> BigUint {
        a ^ b
    }

    /// ab.
    pub fn mul(&self, a: &BigUint, b: &BigUint) -> BigUint {
        self.reduce(&Self::mul_unreduced(a, b))
    }

    /// a². Squaring is linear: it moves bit i to bit 2i.
    pub fn square(&self, a: &BigUint) -> BigUint {
        let spread = |half: u32| (0..32).map(|i| u64::from(half >> i & 1) << (2 * i)).sum();
        let limbs: Vec<u64> = a.iter_u32_digits().map(spread).collect();
        self.reduce(&from_limbs(&limbs))
    }

    /// a^(2^count).
    pub fn multi_square(&self, a: &BigUint, count: usize) -> BigUint {
        (0..count).fold(a.clone(), |a, _| self.square(&a))
    }

    /// √a = a^(2^(m−1)).
    pub fn sqrt(&self, a: &BigUint) -> BigUint {
        self.multi_square(a, self.degree() - 1)
    }

    /// 1/a by the extended Euclidean algorithm, and 0 for 0.
    pub fn invert(&self, a: &BigUint) -> BigUint {
        if *a == BigUint::ZERO {
            return BigUint::ZERO;
        }
        let words = |value: &BigUint| {
            let mut words = value.to_u64_digits();
            words.resize(self.degree() / 64 + 1, 0);
            words
        };
        // Throughout, ag = u and ah = v in the field.
        let (mut u, mut g) = (words(a), words(&one()));
        let (mut v, mut h) = (words(&self.modulus), words(&BigUint::ZERO));
        while degree(&u) > 0 {
            if degree(&u) < degree(&v) {
                swap(&mut u, &mut v);
                swap(&mut g, &mut h);
            }
            let shift = degree(&u) - degree(&v);
            add_shifted(&mut u, &v, shift);
            add_shifted(&mut g, &h, shift);
        }
        from_limbs(&g)
    }

    /// a/b, and 0 for b = 0.
    pub fn div(&self, a: &BigUint, b: &BigUint) -> BigUint {
        self.mul(a, &self.invert(b))
    }

    /// Whether a + a² + a⁴ + … + a^(2^(m−1)) is 1.
    pub fn trace(&self, a: &BigUint) -> bool {
        (1..self.degree()).fold(a.clone(), |sum, _| self.square(&sum) ^ a) == one()
    }

    /// a + a⁴ + a¹⁶ + … + a^(2^(m−1)), for odd m. It solves t² + t = a + Tr(a).
    pub fn half_trace(&self, a: &BigUint) -> BigUint {
        assert!(self.degree() % 2 == 1, "the degree must be odd");
        (0..self.degree() / 2).fold(a.clone(), |sum, _| self.multi_square(&sum, 2) ^ a)
    }
}

fn degree(words: &[u64]) -> usize {
    let top = words.iter().rposition(|&word| word != 0);
    let top = top.expect("the field's polynomial is irreducible");
    64 * top + words[top].ilog2() as usize
}

/// sum += term · z^shift.
fn add_shifted(sum: &mut [u64], term: &[u64], shift: usize) {
    let mut carry = 0;
    for (sum, &word) in sum[shift / 64..].iter_mut().zip(term) {
        let wide = u128::from(word) << (shift % 64);
        *sum ^= wide as u64 | carry;
        carry = (wide >> 64) as u64;
    }
}
