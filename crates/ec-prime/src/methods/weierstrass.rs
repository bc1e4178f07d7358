//! P-521 in Jacobian coordinates, with the additions of Bernstein and Lange 2007.

use fp521::{Kernel, Mask};

use super::formulas::{Formulas, ThesisCurve};
use crate::curves::P521;
use crate::shape::{Entry, Projective, Shape, Sum};
use crate::weierstrass::jacobian::Jacobian;
use crate::window::pick;

impl ThesisCurve for P521 {}

impl Formulas for P521 {
    type Point<K: Kernel> = Jacobian<K>;

    const IS_COMPLETE: bool = false;

    fn from_affine<K: Kernel>(point: &Entry<K>) -> Jacobian<K> {
        Jacobian::start(point)
    }

    fn projective<K: Kernel>(point: &Jacobian<K>) -> Projective<K> {
        point.projective()
    }

    fn addend<K: Kernel>(point: &Jacobian<K>) -> Jacobian<K> {
        *point
    }

    fn lookup<K: Kernel>(
        table: &[Jacobian<K>],
        (index, negative): (K::Words, Mask<K>),
        affine: bool,
    ) -> Jacobian<K> {
        let (x, y) = (pick(table, |p| &p.x, index), pick(table, |p| &p.y, index));
        let z = if affine { table[0].z } else { pick(table, |p| &p.z, index) };
        Jacobian { x, y: y.select(&-y, negative), z }
    }

    fn from_addend<K: Kernel>(addend: &Jacobian<K>) -> Jacobian<K> {
        *addend
    }

    /// 3M + 5S each.
    fn double_in_place<K: Kernel>(point: &mut Jacobian<K>, times: usize) {
        (0..times).for_each(|_| Self::double_sum(point));
    }

    /// 11M + 5S, or 7M + 4S with an affine addend.
    fn add_to<K: Kernel>(p: &mut Jacobian<K>, q: &Jacobian<K>, affine: bool, _: bool) {
        let z1z1 = p.z.square();
        let z2z2 = (!affine).then(|| q.z.square());
        let (u1, s1) = z2z2.map_or((p.x, p.y), |z2z2| (p.x.mul(&z2z2), p.y.mul(&q.z).mul(&z2z2)));
        let (h, r) = (q.x.mul_sub(&z1z1, &u1), q.y.mul(&p.z).mul_sub(&z1z1, &s1).double());
        let hh = h.square();
        let i = hh.double().double();
        let (j, v) = (h.mul(&i), u1.mul(&i));
        p.z = match z2z2 {
            Some(z2z2) => (p.z + q.z).square_sub(&(z1z1 + z2z2)).mul(&h),
            None => (p.z + h).square_sub(&(z1z1 + hh)),
        };
        p.x = r.square_sub(&(j + v.double()));
        p.y = r.mul_sub(&(v - p.x), &s1.mul(&j).double());
    }
}
