//! Kim and Kim's coordinates (Negre and Robert 2013, section 4.1.1, extended to any a).

use gf2m::kernel::Kernel;

use super::{Affine, Element, LopezDahab};
use crate::BinaryCurve;
use crate::curve::Parameters;
use crate::formulas::add_a_times;

/// A point in López-Dahab coordinates with T = Z².
#[derive(Clone, Copy, Debug)]
pub struct KimKim<T> {
    /// X, Y and Z.
    pub point: LopezDahab<T>,
    /// T.
    pub t: T,
}

impl<T: Copy> KimKim<T> {
    /// 2P, for every P. 4M + 5S where a = 1, with one AB+CD or one AB,AC.
    #[inline(always)]
    pub fn double<C: BinaryCurve, K: Kernel>(self) -> Self
    where
        T: Element<C::Field, K>,
    {
        let (xx, yy) = (self.point.x.square(), self.point.y.square());
        let (z, tt) = (self.t * xx, self.t.square());
        let (t, b) = (z.square(), z.constant(&Parameters::<C>::b()));
        let (x, partial) = if b.prefers_pairs() {
            let (bt, x) = b.mul_pair_plus_square(t, tt, xx);
            (x, yy * (yy + x + z) + bt)
        } else {
            let x = T::square_plus_product(xx, b, tt);
            (x, T::sum_of_products(yy, yy + x + z, b, t))
        };
        // What remains of Y is a²T + (a + 1)XZ.
        let y = if const { Parameters::<C>::A_IS_ONE } {
            partial + t
        } else {
            let xz = x * z;
            add_a_times::<C, T>(partial + xz, add_a_times::<C, T>(xz, t))
        };
        Self { point: LopezDahab { x, y, z }, t }
    }

    /// P + Q. 8M + 4S, with one AB+CD or one AB,AC.
    #[inline(always)]
    pub fn add_affine<C: BinaryCurve, K: Kernel>(self, other: Affine<T>) -> Self
    where
        T: Element<C::Field, K>,
    {
        let a = self.point.x + other.x * self.point.z;
        let b = self.point.y + other.y * self.t;
        let c = a * self.point.z;
        let (e, partial) = c.mul_pair_plus_square(b, a.square(), b);
        let z = c.square();
        let (x, t) = (add_a_times::<C, T>(partial + e, z), z.square());
        let y = T::sum_of_products(x + other.x * z, e + z, other.x + other.y, t);
        Self { point: LopezDahab { x, y, z }, t }
    }
}
