//! E-521 itself in extended coordinates (Hisil, Wong, Carter and Dawson 2008).
#![allow(unreachable_pub, reason = "a sealed trait names the type")]

use ec_core::Curve;
use fp521::{Kernel, Lanes, Mask};

use super::formulas::{Formulas, ThesisCurve};
use crate::curves::E521;
use crate::edwards::completed::{Completed, PLAIN};
use crate::shape::{Entry, Projective};
use crate::window::pick;

/// A point with t = xy/z; in an addend, d times that.
#[derive(Clone, Copy, Debug)]
pub struct Extended<K: Kernel> {
    point: Projective<K>,
    t: Lanes<K>,
}

impl ThesisCurve for E521 {}

impl Formulas for E521 {
    type Point<K: Kernel> = Extended<K>;

    const IS_COMPLETE: bool = true;

    fn from_affine<K: Kernel>(point: &Entry<K>) -> Extended<K> {
        Extended { point: Projective::from_affine(point), t: point[0].mul(&point[1]) }
    }

    fn projective<K: Kernel>(point: &Extended<K>) -> Projective<K> {
        point.point
    }

    fn addend<K: Kernel>(point: &Extended<K>) -> Extended<K> {
        Extended { t: point.t.mul(&Lanes::constant(point.t.kernel(), &Self::B)), ..*point }
    }

    fn lookup<K: Kernel>(
        table: &[Extended<K>],
        (index, negative): (K::Words, Mask<K>),
        affine: bool,
    ) -> Extended<K> {
        let (x, y) = (pick(table, |p| &p.point.x, index), pick(table, |p| &p.point.y, index));
        let z = if affine { table[0].point.z } else { pick(table, |p| &p.point.z, index) };
        let t = pick(table, |p| &p.t, index);
        Extended {
            point: Projective { x: x.select(&-x, negative), y, z },
            t: t.select(&-t, negative),
        }
    }

    fn from_addend<K: Kernel>(addend: &Extended<K>) -> Extended<K> {
        let Projective { x, y, z } = addend.point;
        let point = Completed { x: [x, z], y: [y, z] };
        Extended { point: point.projective(), t: point.t() }
    }

    /// 3M + 4S each, and 1M for the last t.
    fn double_in_place<K: Kernel>(p: &mut Extended<K>, times: usize) {
        for left in (0..times).rev() {
            let double = Completed::double::<PLAIN, PLAIN>(&p.point);
            p.point = double.projective();
            if left == 0 {
                p.t = double.t();
            }
        }
    }

    /// 9M, less one with an affine addend and one without t.
    fn add_to<K: Kernel>(sum: &mut Extended<K>, addend: &Extended<K>, affine: bool, to_add: bool) {
        let (p, q) = (&sum.point, &addend.point);
        let (a, b, c) = (p.x.mul(&q.x), p.y.mul(&q.y), sum.t.mul(&addend.t));
        let d = if affine { p.z } else { p.z.mul(&q.z) };
        let e = (p.x + p.y).mul_sub(&(q.x + q.y), &(a + b));
        let completed = Completed { x: [e, d + c], y: [b - a, d - c] };
        sum.point = completed.projective();
        if to_add {
            sum.t = completed.t();
        }
    }
}
