//! The formulas of Hisil, Wong, Carter and Dawson 2008, each cut before its last products. The next
//! operation then computes only the coordinates that it needs.
#![allow(unreachable_pub, reason = "a sealed trait names the type")]

use ec_core::{inline, invert};
use fp521::{Kernel, Lanes};

use super::TWICE_TWISTED_D;
use crate::shape::{Entry, Projective};
use crate::window;

/// The a of E-521.
pub const PLAIN: i8 = 1;
/// The a of its working curve.
pub const TWISTED: i8 = -1;

/// Points whose x and y are each a numerator and a denominator.
#[derive(Clone, Copy, Debug)]
pub struct Completed<K: Kernel> {
    pub x: [Lanes<K>; 2],
    pub y: [Lanes<K>; 2],
}

impl<K: Kernel> Completed<K> {
    #[inline(always)]
    pub fn kernel(&self) -> K {
        self.x[0].kernel()
    }

    /// 3M.
    #[inline(always)]
    pub fn projective(&self) -> Projective<K> {
        let Self { x, y } = self;
        Projective { x: x[0].mul(&y[1]), y: y[0].mul(&x[1]), z: x[1].mul(&y[1]) }
    }

    /// The extended coordinate t = xy/z of [`projective`](Self::projective): 1M.
    #[inline(always)]
    pub fn t(&self) -> Lanes<K> {
        self.x[0].mul(&self.y[0])
    }

    /// From the curve with a = `FROM` to that with a = `TO`, in 4S. If they are the same this
    /// doubles; otherwise it is the isogeny or its dual.
    #[inline(always)]
    pub fn double<const FROM: i8, const TO: i8>(p: &Projective<K>) -> Self {
        let (xx, yy, zz) = (p.x.square(), p.y.square(), p.z.square());
        let xy = (p.x + p.y).square_sub(&(xx + yy));
        let plus_xx = inline!(|sum: Lanes<K>, sign: i8| if sign > 0 { sum + xx } else { sum - xx });
        Self { x: [xy, plus_xx(yy, TO)], y: [plus_xx(yy, -TO), plus_xx(zz.double() - yy, -FROM)] }
    }

    /// Adds to P, with its t, a different point on the twisted curve, given by its x, y, t and, unless
    /// it is 1, its z: 3M, or 4M with z.
    #[inline(always)]
    pub fn add_distinct(
        p: &Projective<K>,
        own_t: &Lanes<K>,
        [x, y, t]: [&Lanes<K>; 3],
        z: Option<&Lanes<K>>,
    ) -> Self {
        let (a, b) = ((p.y - p.x).mul(&(*y + *x)), (p.y + p.x).mul(&(*y - *x)));
        let c = p.z.mul(&t.double());
        let d = if let Some(z) = z { own_t.mul(z) } else { *own_t }.double();
        Self { x: [d + c, b + a], y: [d - c, b - a] }
    }

    /// Adds any point of odd order on the twisted curve: 9M.
    #[inline(always)]
    pub fn add(&self, [x, y]: &Entry<K>) -> Self {
        let p = self.projective();
        let (a, b) = ((p.y - p.x).mul(&(*y - *x)), (p.y + p.x).mul(&(*y + *x)));
        let c = self.t().mul(&x.mul(y).mul(&Lanes::constant(self.kernel(), &TWICE_TWISTED_D)));
        let d = p.z.double();
        Self { x: [b - a, d + c], y: [b + a, d - c] }
    }
}

/// The odd multiples of the image of P on the twisted curve, with one inversion for all.
#[inline(always)]
pub fn odd_multiples<K: Kernel>(
    p: &Projective<K>,
    table: &mut [Entry<K>],
    scratch: &mut [Lanes<K>],
) {
    let (z, products) = scratch.split_at_mut(table.len());
    let mut sum = Completed::double::<PLAIN, TWISTED>(p);
    let step = Completed::double::<TWISTED, TWISTED>(&sum.projective());
    let (step, t) = (step.projective(), step.t());
    for i in 0..table.len() {
        let point = sum.projective();
        (table[i], z[i]) = ([point.x, point.y], point.z);
        if i + 1 < table.len() {
            sum = Completed::add_distinct(&point, &sum.t(), [&step.x, &step.y, &t], Some(&step.z));
        }
    }
    invert::simultaneously(z, products, inline!(|a, b| a.mul(b)), inline!(|a| window::invert(a)));
    for ([x, y], inverse) in table.iter_mut().zip(z) {
        (*x, *y) = (x.mul(inverse), y.mul(inverse));
    }
}
