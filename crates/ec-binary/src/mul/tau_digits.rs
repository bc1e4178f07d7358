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

use super::tau_ring::{Element, Reduction};
use crate::BinaryCurve;
use crate::curve::Parameters;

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
        let mut digits = Self([0; _]);
        let (a, b) = recode::<C, STRIDE>(k, &mut digits.0[..count - 1], step);
        // The last digit is congruent to r itself.
        digits.0[count - 1] = step((a + 16, b)).0;
        digits
    }

    /// The digit at a public `position`: its index is that of an α.
    #[inline(always)]
    pub(crate) fn get(&self, position: usize) -> Digit {
        decode(self.0[position])
    }
}

/// The width-5 τNAF of `k` over the same α: a digit or none for each power of φ, from the lowest.
///
/// A digit is congruent to r, so four zeros follow it. Once 2^j > n and those zeros are past,
/// |r| < 2.4, which is a digit times at most φ².
pub(crate) fn sparse_digits_vartime<C: BinaryCurve>(
    k: &Scalar<C>,
) -> impl DoubleEndedIterator<Item = Option<Digit>> {
    const NONE: u8 = u8::MAX;
    let (mut codes, count) = ([NONE; STRIDE * TauDigits::CAPACITY + 4], Scalar::<C>::BITS + 8);
    recode::<C, 1>(k, &mut codes[..count], |(mut a, mut b)| {
        let mut code = NONE;
        if a & 1 == 1 {
            (code, (a, b)) = subtract_digit((a + 16, b));
            a -= 16;
        }
        // 1/φ = (−1 − φ)/2.
        (code, (b - (a >> 1), -(a >> 1)))
    });
    (0..count).map(move |i| {
        // τ^i is −φ^i for odd i where a = 1.
        let flip = if Parameters::<C>::A_IS_ONE { (i % 2 * ALPHAS) as u8 } else { 0 };
        (codes[i] != NONE).then(|| decode(codes[i] ^ flip))
    })
}

#[inline(always)]
fn decode(code: u8) -> Digit {
    Digit { index: code % ALPHAS as u8, negative: code / ALPHAS as u8 }
}

/// Fills `codes` from the short form r of `k`, and returns what is left of r, modulo φ⁵.
///
/// `step` reads r modulo φ⁵, takes off a digit and divides by φ^`POWER`. So with
/// r = low + 2^57·high, a block of steps runs on the two words of `low` alone, with no overflow.
#[inline(always)]
fn recode<C: BinaryCurve, const POWER: usize>(
    k: &Scalar<C>,
    codes: &mut [u8],
    step: impl Fn((i64, i64)) -> (u8, (i64, i64)),
) -> (i64, i64) {
    const LOW_BITS: usize = 57;
    const fn steps(power: usize) -> usize {
        (LOW_BITS - 5) / power + 1
    }
    // What a block makes of 2^57 and of 2^57·φ.
    let carries = const {
        let shift = POWER * steps(POWER);
        let carry =
            Element::new(1 << (LOW_BITS - shift), 0).times(&Element::PHI_BAR.power(shift, 5), 5);
        [carry, carry.times(&Element::PHI, 5)]
    };
    let (len, mut rest) = (Reduction::<C>::LEN, Reduction::odd_remainder(k));
    for block in codes.chunks_mut(steps(POWER)) {
        let (a, b) = rest.low();
        let mut low = (a & ((1 << LOW_BITS) - 1), b & ((1 << LOW_BITS) - 1));
        for code in block.iter_mut() {
            (*code, low) = step(low);
        }
        if block.len() < steps(POWER) {
            return low;
        }
        rest = Element::new(low.0, low.1)
            .add_multiple(&rest.a.shift_right(LOW_BITS, len), &carries[0], len)
            .add_multiple(&rest.b.shift_right(LOW_BITS, len), &carries[1], len);
    }
    rest.low()
}

/// The code of the next regular digit d of r = a + bφ, and (r − d)/φ⁴.
#[inline(always)]
fn step(r: (i64, i64)) -> (u8, (i64, i64)) {
    let (code, (a, b)) = subtract_digit(r);
    // 1/φ⁴ = (−1 − 3φ)/16.
    (code, ((6 * b - a) >> 4, (2 * b - 3 * a) >> 4))
}

/// The code of the digit d that is congruent to r − 16, and r − d.
#[inline(always)]
fn subtract_digit((a, b): (i64, i64)) -> (u8, (i64, i64)) {
    let shift = a.wrapping_add(b.wrapping_mul(PHI_MOD_32)) & 30;
    let field = |fields: u32| i64::from(fields >> shift & 3);
    let code = field(CHOICES.code[0]) + 4 * field(CHOICES.code[1]);
    (code as u8, (a + 3 - 2 * field(CHOICES.a), b + 3 - field(CHOICES.b[0]) - field(CHOICES.b[1])))
}

impl Drop for TauDigits {
    fn drop(&mut self) {
        self.0.fill(0);
        zeroize::optimization_barrier(&self.0);
    }
}
