//! Incomplete formulas for a = −3.
#![allow(unreachable_pub, reason = "a sealed trait names the type")]

use ec_core::inline;
use fp521::{Kernel, Lanes};

use crate::curves::P521;
use crate::shape::{Entry, Projective, Shape, Sum};
use crate::window::invert;

/// The points (x/z², y/z³). Only y may be the negative of a reduced value.
#[derive(Clone, Copy, Debug)]
pub struct Jacobian<K: Kernel> {
    pub x: Lanes<K>,
    pub y: Lanes<K>,
    pub z: Lanes<K>,
}

impl<K: Kernel> Jacobian<K> {
    /// Bernstein 2001: 3M + 5S.
    #[inline(always)]
    pub fn double(&mut self) {
        let Self { x, y, z } = self;
        let (delta, gamma) = (z.fused_square(None), y.fused_square(None));
        let alpha = (*x - delta).fused_mul(&(*x + delta), None).triple();
        z.set(&(*y + *z).fused_square(Some(&(gamma + delta))));
        let four_beta = x.fused_mul(&gamma.double().double(), None);
        let eight_gamma_squared = gamma.double().fused_square(None).double();
        x.set(&alpha.fused_square(Some(&four_beta.double())));
        y.set(&alpha.fused_mul(&(four_beta - *x), Some(&eight_gamma_squared)));
    }

    /// 2M + 1S.
    #[inline(always)]
    pub fn projective(&self) -> Projective<K> {
        Projective { x: self.x.mul(&self.z), y: self.y.reduce(), z: self.z.square().mul(&self.z) }
    }
}

impl<K: Kernel> Sum<K> for Jacobian<K> {
    #[inline(always)]
    fn start(entry: &Entry<K>) -> Self {
        let Projective { x, y, z } = Projective::from_affine(entry);
        Self { x, y, z }
    }

    /// Cohen, Miyaji and Ono 1998: 8M + 3S.
    #[inline(always)]
    fn add_entry(&mut self, [x2, y2]: &Entry<K>) {
        let Self { x, y, z } = self;
        x.kernel().run(inline!(|| {
            let (zz, y2z) = (z.square(), y2.mul(z));
            let (h, r) = (x2.mul_sub(&zz, x), y2z.mul_sub(&zz, y));
            let hh = h.square();
            z.set(&z.mul(&h));
            along_chord(x, y, &r, &hh, &h.mul(&hh));
        }));
    }

    #[inline(always)]
    fn finish(&self, entry: &Entry<K>) -> Projective<K> {
        super::finish(inline!(|| self.projective()), entry)
    }
}

/// The new x and y of an addition, where the addend is h further in x and r further in y: 3M + 1S.
#[inline(always)]
pub(super) fn along_chord<K: Kernel>(
    x: &mut Lanes<K>,
    y: &mut Lanes<K>,
    r: &Lanes<K>,
    hh: &Lanes<K>,
    hhh: &Lanes<K>,
) {
    let (v, y_hhh) = (x.mul(hh), y.mul(hhh));
    x.set(&r.square_sub(&(*hhh + v.double())));
    y.set(&r.mul_sub(&(v - *x), &y_hhh));
}

/// (xλ², yλ³).
#[inline(always)]
fn scale<K: Kernel>([x, y]: &Entry<K>, lambda: &Lanes<K>) -> Entry<K> {
    let squared = lambda.square();
    [x.mul(&squared), y.mul(lambda).mul(&squared)]
}

/// Adds 2P again and again, keeping both at the same z (Meloni 2007): 5M + 2S an entry. The
/// ratios of successive z then turn one inversion into all, for 4M + 1S more.
#[inline(always)]
pub fn odd_multiples<K: Kernel>(
    p: &Projective<K>,
    table: &mut [Entry<K>],
    ratios: &mut [Lanes<K>],
) {
    table[0] = [p.x.mul(&p.z), p.y.mul(&p.z.square())];
    let mut step = Jacobian { x: table[0][0], y: table[0][1], z: p.z };
    P521::double_sum(&mut step);
    table[0] = scale(&table[0], &table[0][1].double());
    for i in 1..table.len() {
        let [x, y] = &table[i - 1];
        let (h, r) = (*x - step.x, *y - step.y);
        let hh = h.square();
        let w = x.mul(&hh);
        step.x = step.x.mul(&hh);
        step.y = step.y.mul(&(w - step.x));
        step.z = step.z.mul(&h);
        let x = r.square_sub(&(step.x + w));
        table[i] = [x, r.mul_sub(&(step.x - x), &step.y)];
        ratios[i] = h;
    }
    let mut inverse = invert(&step.z);
    for i in (0..table.len()).rev() {
        table[i] = scale(&table[i], &inverse);
        if i > 0 {
            inverse = inverse.mul(&ratios[i]);
        }
    }
}
