//! The ladder of Hamburg 2020, as three rounds of four products a bit.
//!
//! Its state is two points S and T with P + S + T = 0, of which one is mP and the other −(m + 1)P.
//! A step names them Q and R, by the next bit, and moves on to S = Q − R and T = 2R. They share a z
//! that is never computed: the state holds (x − x_P)z² and 2yz³ of each.
//!
//! # Special cases
//!
//! The ladder is wrong only if m or m + 1 is a multiple of n at some step. It runs on k + n or
//! k + 2n, whichever has 522 bits, so that can happen only in the last two steps, for k = −2, −1,
//! 0 or 1. So k is replaced by −k if that is smaller, and the results for 0 and 1 are patched.

use crypto_bigint::U576;
use ec_core::{Curve, Integer, Scalar, barrier, inline};
use fp521::{Element, Kernel, Lanes, Mask};
use subtle::{Choice, ConditionallyNegatable, ConditionallySelectable, ConstantTimeEq};
use zeroize::Zeroizing;

use super::B;
use crate::Point;
use crate::curves::P521;

const BITS: usize = Scalar::<P521>::BITS;
const ORDER: U576 = P521::ORDER.to_uint();

/// The projective coordinates of kP.
#[inline(always)]
pub(super) fn mul<K: Kernel>(kernel: K, point: &[Element; 2], k: &Scalar<P521>) -> [Element; 3] {
    let negated = Choice::from(k.as_integer().bits(BITS - 1, 1) as u8);
    let k = Zeroizing::new(Scalar::conditional_select(k, &-k, negated));
    let end = climb(kernel, start(point), &lengthen(&k));
    let mut product = recover(point, &end);
    product
        .conditional_assign(&Point::new(point[0], point[1], Element::ONE), k.ct_eq(&Scalar::ONE));
    product.conditional_assign(&Point::IDENTITY, k.is_zero());
    product.conditional_negate(negated);
    product.coordinates
}

/// k + n or k + 2n, whichever has bit `BITS` as its highest.
fn lengthen(k: &Scalar<P521>) -> Zeroizing<Integer> {
    let add_order = |k: &Integer| Integer::from_uint(&k.to_uint().wrapping_add(&ORDER));
    let once = add_order(k.as_integer());
    Zeroizing::new(add_order(&once).select(&once, barrier::mask(once.bits(BITS, 1))))
}

/// The state for S = P and T = −2P, with z = 2y: [X_S, X_T, Y_S, Y_T].
fn start([x, y]: &[Element; 2]) -> [Element; 4] {
    let (slope, zz) = ((x.square() - Element::ONE).mul_small(3), y.double().square());
    let (x_t, y_s) = (slope.square() - (x * zz).mul_small(3), zz.square());
    [Element::ZERO, x_t, y_s, y_s + (slope * x_t).double()]
}

/// The last state.
struct End {
    x_s: Element,
    x_t: Element,
    y_s: Element,
    y_t: Element,
    /// 2z times the slope of the line through P, S and T.
    m: Element,
    /// Whether kP is S rather than T.
    is_s: Choice,
}

/// Hamburg's parallel formulas, 8M + 3S a bit, with G = (X_T − X_S)² computed in two lanes.
#[inline(always)]
fn climb<K: Kernel>(kernel: K, start: [Element; 4], k: &Integer) -> End {
    let mut state = Lanes::from_fn(kernel, |lane| start[lane]);
    let mut g = Lanes::from_fn(kernel, |_| start[1].square());
    let (mut m, mut previous) = (g, 1);
    for position in (0..BITS).rev() {
        let bit = k.bits(position, 1);
        let swap = Mask::from_fn(kernel, inline!(|_| bit ^ previous));
        previous = bit;

        // [X_Q, X_R, Y_Q, Y_R]·[G, G, Y_R, Y_R]
        let named = state.select(&state.shuffle([1, 0, 3, 2]), swap);
        let first = named.mul(&g.blend(&named.shuffle([1, 1, 3, 3]), [2, 3]));
        let [_, x_r, l, h] = first.split();
        let j = x_r - l;
        m = j + x_r - h;

        // [H, J, H, J]·[X_Q′, X_R′, L, J]
        let second = h.blend(&j, [1, 3]).mul(&first.blend(&j, [3]));
        let [h_x_q, j_x_r, x_s, jj] = second.split();
        let x_t = h_x_q + j_x_r;
        let e = x_t - x_s;

        // [G, G, Y_S, Y_T − Y_S]
        g = e.blend(&h.blend(&m, [3]), [2, 3]).mul(&e.blend(&(e - jj), [2]));
        let y = g.blend(&(g + g.shuffle([0, 0, 2, 2])), [3]);
        state = x_s.blend(&x_t, [1]).blend(&y, [2, 3]);
    }
    let [x_s, x_t, y_s, y_t] = [0, 1, 2, 3].map(|lane| state.lane(lane));
    End { x_s, x_t, y_s, y_t, m: m.lane(3), is_s: Choice::from(previous as u8) }
}

/// Finds z² and z³, up to a common factor.
///
/// The line y = sx + c meets the curve in P, S and T, so x³ + ax + b − (sx + c)² has their x as
/// roots. That gives x_P·z², then az⁴ and bz⁶, and so z², even if x_P is zero.
fn recover([_, y]: &[Element; 2], end: &End) -> Point<P521> {
    // Scaling z by 6 clears all fractions.
    let (slope, x_s, x_t) = (end.m.mul_small(3), end.x_s.mul_small(12), end.x_t.mul_small(12));
    let x1 = end.m.square().mul_small(3) - x_s - x_t;
    let (x2, x3) = (x1 + x_s.mul_small(3), x1 + x_t.mul_small(3));
    let (y2, y3) = (end.y_s.mul_small(108), end.y_t.mul_small(108));
    let (intercept, x23) = (y2 - slope * x2, x2 * x3);
    let az4 = x23 + x1 * (x2 + x3) + (slope * intercept).double();
    let bz6 = intercept.square() - x1 * x23;
    // z² = −3·bz⁶/(b·az⁴), and z³ = y₁/y.
    let (zz_denominator, zz_numerator, y1) = (B * az4, bz6.mul_small(-3), slope * x1 + intercept);
    let (x_k, y_k) = (
        Element::conditional_select(&x3, &x2, end.is_s),
        Element::conditional_select(&y3, &y2, end.is_s),
    );
    Point::new(x_k * zz_denominator * y1, y_k * y * zz_numerator, zz_numerator * y1)
}
