//! A scalar as Σ dᵢ·τ^(4i), where no digit is zero (Oliveira, Aranha, López and
//! Rodríguez-Henríquez 2014). The ring Z\[φ\] is that of [`tau_ring`](super::tau_ring).
//!
//! The digits ±α stand for the 16 odd residues modulo φ⁵, and |α| ≤ 4. A step takes the digit that
//! is congruent to r − 16, so that (r − d)/φ⁴ is odd again.
//!
//! # Why the digits suffice
//!
//! After j steps |r| < |ρ|/4^j + 4/3. That is below 3 once 16^j > n, and every odd element below 3
//! is a digit: ±1, ±(1 + φ), ±(1 − φ), ±(1 + 2φ) and ±(3 + φ). It is the last one.

use ec_core::Scalar;
use ec_core::recode::Digit;

use super::tau_ring::{Element, Reduction, Signed};
use crate::BinaryCurve;

/// The powers of τ from one digit to the next.
pub(crate) const STRIDE: usize = 4;

/// ±φ^`power`.
#[derive(Clone, Copy)]
pub(crate) struct Term {
    pub(crate) power: usize,
    pub(crate) negative: bool,
}

const fn plus(power: usize) -> Term {
    Term { power, negative: false }
}

const fn minus(power: usize) -> Term {
    Term { power, negative: true }
}

/// The first four α, each a sum of two terms. The next three are the first three plus [`OFFSET`],
/// and the last is 1. So four lanes find all multiples of a point in two additions.
pub(crate) const SUMS: [[Term; 2]; 4] =
    [[plus(2), minus(0)], [minus(1), minus(0)], [minus(1), plus(0)], [plus(4), minus(0)]];
/// See [`SUMS`].
pub(crate) const OFFSET: Term = minus(1);
/// How many α there are.
pub(crate) const ALPHAS: usize = 8;

/// The image of φ modulo φ⁵ = 32: the even root of t² + t + 2.
const PHI_MOD_32: i64 = 26;

/// The digit for each odd residue w, as small fields at bit w − 1 of 32-bit words. A shift reads
/// them with no secret address, also on 32-bit targets.
struct Choices {
    /// (a + 3)/2 for the digit a + bφ.
    a: u32,
    /// Two parts of b + 3.
    b: [u32; 2],
    /// The low and high halves of the α's index, plus 8 if the digit is −α.
    code: [u32; 2],
}

const CHOICES: Choices = {
    const fn add(sum: (i64, i64), term: Term) -> (i64, i64) {
        let (a, b) = Element::PHI.power(term.power, 1).low();
        if term.negative { (sum.0 - a, sum.1 - b) } else { (sum.0 + a, sum.1 + b) }
    }
    let (mut choices, mut code) = (Choices { a: 0, b: [0; 2], code: [0; 2] }, 0);
    while code < 2 * ALPHAS {
        let index = code % ALPHAS;
        let sum = add(add((0, 0), SUMS[index % 4][0]), SUMS[index % 4][1]);
        let (a, b) = match index {
            0..4 => sum,
            4..7 => add(sum, OFFSET),
            _ => (1, 0),
        };
        let (a, b) = if code < ALPHAS { (a, b) } else { (-a, -b) };
        let shift = (a + b * PHI_MOD_32 + 16) & 30;
        choices.a |= ((a + 3) as u32 / 2) << shift;
        choices.b[0] |= ((b + 3) as u32 / 2) << shift;
        choices.b[1] |= ((b + 4) as u32 / 2) << shift;
        choices.code[0] |= (code as u32 % 4) << shift;
        choices.code[1] |= (code as u32 / 4) << shift;
        code += 1;
    }
    choices
};

/// The digits of a scalar. Wiped on drop.
pub(crate) struct TauDigits([u8; TauDigits::CAPACITY]);

impl TauDigits {
    /// Enough for 571 bits, in a multiple of the lane count.
    const CAPACITY: usize = 144;
    /// The digits that one signed word yields without overflow.
    const BLOCK: usize = 14;

    /// The fewest digits that hold any scalar of `C`.
    pub(crate) const fn needed<C: BinaryCurve>() -> usize {
        Scalar::<C>::BITS.div_ceil(STRIDE) + 1
    }

    /// Whether no sum of up to `count` consecutive digits, with any signs, is a multiple of δ.
    /// Such a sum is odd, so not zero, and its norm is below 16^(count+1)/9.
    pub(crate) const fn is_safe<C: BinaryCurve>(count: usize) -> bool {
        STRIDE * count + 2 <= Scalar::<C>::BITS
    }

    /// Recodes `k` in `count` digits, at least [`needed`](Self::needed).
    #[inline(never)]
    pub(crate) fn new<C: BinaryCurve>(k: &Scalar<C>, count: usize) -> Self {
        // Write r = low + 2^57·high. The next 14 digits depend only on `low`, and dividing
        // 2^57·high by φ^56 multiplies `high` by this.
        const CARRY: Element =
            Element::PHI_BAR.power(STRIDE * TauDigits::BLOCK, 5).times(&Element::new(2, 0), 5);
        const CARRY_PHI: Element = CARRY.times(&Element::PHI, 5);
        const LOW_BITS: usize = STRIDE * TauDigits::BLOCK + 1;

        let len = Reduction::<C>::LEN;
        let (mut digits, mut rest) = (Self([0; _]), Reduction::odd_remainder(k));
        let mut last = (0, 0);
        for block in digits.0[..count - 1].chunks_mut(Self::BLOCK) {
            let (a, b) = rest.low();
            last = (a & ((1 << LOW_BITS) - 1), b & ((1 << LOW_BITS) - 1));
            for code in block.iter_mut() {
                (*code, last) = step(last);
            }
            let high: [Signed; 2] =
                [rest.a.shift_right(LOW_BITS, len), rest.b.shift_right(LOW_BITS, len)];
            if block.len() == Self::BLOCK {
                rest = Element::new(last.0, last.1).add_multiple(&high[0], &CARRY, len);
                rest = rest.add_multiple(&high[1], &CARRY_PHI, len);
                last = rest.low();
            }
        }
        // The last digit is congruent to r itself, and of r the low five bits are known.
        digits.0[count - 1] = step((last.0 + 16, last.1)).0;
        digits
    }

    /// The digit at a public `position`: its index is that of an α.
    #[inline(always)]
    pub(crate) fn get(&self, position: usize) -> Digit {
        Digit { index: self.0[position] % ALPHAS as u8, negative: self.0[position] / ALPHAS as u8 }
    }
}

/// The code of the next digit d of r = a + bφ, and (r − d)/φ⁴.
#[inline(always)]
fn step((a, b): (i64, i64)) -> (u8, (i64, i64)) {
    let shift = a.wrapping_add(b.wrapping_mul(PHI_MOD_32)) & 30;
    let field = |fields: u32| i64::from(fields >> shift & 3);
    let a = a + 3 - 2 * field(CHOICES.a);
    let b = b + 3 - field(CHOICES.b[0]) - field(CHOICES.b[1]);
    let code = field(CHOICES.code[0]) + 4 * field(CHOICES.code[1]);
    // 1/φ⁴ = (−1 − 3φ)/16.
    (code as u8, ((6 * b - a) >> 4, (2 * b - 3 * a) >> 4))
}

impl Drop for TauDigits {
    fn drop(&mut self) {
        self.0.fill(0);
        zeroize::optimization_barrier(&self.0);
    }
}
