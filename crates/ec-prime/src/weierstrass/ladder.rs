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
//! 0 or 1. So k is replaced by −k if its top bit is set, and the results for 0 and 1 are patched.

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
    let long = lengthen(&k);
    let end = kernel.run(inline!(|| climb(kernel, &start(point), &long)));
    let mut product = recover(point, &end, Choice::from(long.bits(0, 1) as u8));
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

/// Two points that share a z: X and Y of S, and how much greater they are in T.
struct State {
    x: Element,
    y: Element,
    x_step: Element,
    y_step: Element,
    /// 2z times the slope of the line through P, S and T.
    slope: Element,
}

/// S = P and T = −2P, with z = 2y.
fn start([x, y]: &[Element; 2]) -> State {
    let (slope, zz) = ((x.square() - Element::ONE).mul_small(6), y.double().square());
    let x_step = slope.half().square() - (x * zz).mul_small(3);
    State { x: Element::ZERO, y: zz.square(), x_step, y_step: slope * x_step, slope }
}

/// Hamburg's parallel formulas: 8M + 3S a bit, in 12 products. In his names, E = X_T − X_S, G = E²,
/// and M is the slope.
#[inline(always)]
fn climb<K: Kernel>(kernel: K, start: &State, k: &Integer) -> State {
    let load = inline!(|values: [Element; 4]| Lanes::from_fn(kernel, |lane| values[lane]));
    let (mut x_s, mut e) = (load([start.x; 4]), load([start.x_step; 4]));
    let g = start.x_step.square();
    let mut third = load([g, start.y_step, g, start.y]);
    let (mut m, mut previous) = (third, 1);
    for position in (0..BITS).rev() {
        // R is T, unless the bit has changed.
        let bit = k.bits(position, 1);
        let is_t = Mask::from_fn(kernel, inline!(|lane| bit ^ previous ^ u64::from(lane < 2)));
        previous = bit;

        // [X_R, Y_R, X_Q, Y_Q]·[G, Y_R, G, Y_R] = [X_R′, H, X_Q′, L]
        let s = x_s.blend(&third.broadcast(3), [1, 3]);
        let named = s.select(&(s + e.blend(&third.broadcast(1), [1, 3])), is_t);
        let first = named.mul(&third.blend(&named.broadcast(1), [1, 3]));

        // With J = X_R′ − L: [J, J, H, H]·[X_R′, J, X_Q′, L], whose last is X_S.
        let x_h = first.shuffle([0, 0, 1, 1]);
        let j_h = x_h.add_scaled(&first.broadcast(3), [-1, -1, 0, 0]);
        let second = j_h.mul(&first.blend(&j_h, [1]));

        // With M = J + X_R′ − H: [E, M, E, H]·[E, E, E, E − J²] = [G, Y_T − Y_S, G, Y_S]
        m = j_h.add_scaled(&(x_h - first), [0, 1, 0, 0]);
        x_s = second.broadcast(3);
        e = second.broadcast(0) + second.broadcast(2) - x_s;
        third = m.blend(&e, [0, 2]).mul(&e.add_scaled(&second.broadcast(1), [0, 0, 0, -1]));
    }
    State {
        x: x_s.lane(0),
        y: third.lane(3),
        x_step: e.lane(0),
        y_step: third.lane(1),
        slope: m.lane(1),
    }
}

/// S or T, whichever is kP, from z² and z³ up to a common factor.
///
/// The line y = sx + c meets the curve in P, S and T, so x³ + ax + b − (sx + c)² has their x as
/// roots. That gives x_P·z², then az⁴ and bz⁶, and so z², even if x_P is zero.
fn recover([_, y]: &[Element; 2], end: &State, is_s: Choice) -> Point<P521> {
    // Scaling z by 6 clears all fractions.
    let (slope, x_s, x_t) =
        (end.slope.mul_small(3), end.x.mul_small(12), (end.x + end.x_step).mul_small(12));
    let x1 = end.slope.square().mul_small(3) - x_s - x_t;
    let (x2, x3) = (x1 + x_s.mul_small(3), x1 + x_t.mul_small(3));
    let (y2, y3) = (end.y.mul_small(108), (end.y + end.y_step).mul_small(108));
    let (intercept, x23) = (y2 - slope * x2, x2 * x3);
    let az4 = x23 + x1 * (x2 + x3) + (slope * intercept).double();
    let bz6 = intercept.square() - x1 * x23;
    // z² = −3·bz⁶/(b·az⁴), and z³ = y₁/y.
    let (zz_denominator, zz_numerator, y1) = (B * az4, bz6.mul_small(-3), slope * x1 + intercept);
    let (x_k, y_k) =
        (Element::conditional_select(&x3, &x2, is_s), Element::conditional_select(&y3, &y2, is_s));
    Point::new(x_k * zz_denominator * y1, y_k * y * zz_numerator, zz_numerator * y1)
}
