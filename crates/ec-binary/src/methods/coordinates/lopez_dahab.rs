//! López-Dahab coordinates.

use gf2m::kernel::Kernel;

use super::{Affine, Element};
use crate::BinaryCurve;
use crate::curve::Parameters;
use crate::formulas::add_a_times;

/// The point (X/Z, Y/Z²), or the identity where Z = 0. Costs leave out a product by a general a.
#[derive(Clone, Copy, Debug)]
pub struct LopezDahab<T> {
    /// X.
    pub x: T,
    /// Y.
    pub y: T,
    /// Z.
    pub z: T,
}

impl<T: Copy> LopezDahab<T> {
    /// Applies `f` to each coordinate.
    #[inline(always)]
    pub fn map<U>(&self, mut f: impl FnMut(&T) -> U) -> LopezDahab<U> {
        LopezDahab { x: f(&self.x), y: f(&self.y), z: f(&self.z) }
    }

    /// 2P, for every P (Fong et al. 2003, appendix). 4M + 5S, or 3M + 5S where b = 1.
    #[inline(always)]
    pub fn double<C: BinaryCurve, K: Kernel>(self) -> Self
    where
        T: Element<C::Field, K>,
    {
        let (xx, zz) = (self.x.square(), self.z.square());
        let mut u = zz.square();
        if const { !Parameters::<C>::IS_KOBLITZ } {
            u = u * u.constant(&Parameters::<C>::b());
        }
        let (x, z) = (xx.square() + u, xx * zz);
        let y = T::sum_of_products(u, z, x, add_a_times::<C, T>(self.y.square() + u, z));
        Self { x, y, z }
    }

    /// P + Q (Negre and Robert 2013, Table 6). 9M + 4S, with two AB+CD or one AB,AC.
    #[inline(always)]
    pub fn add_affine<C: BinaryCurve, K: Kernel>(self, other: Affine<T>) -> Self
    where
        T: Element<C::Field, K>,
    {
        let a = other.y * self.z.square() + self.y;
        let b = other.x * self.z + self.x;
        let c = self.z * b;
        // The paper's D = B²(C + aZ²) is B²C + aZ₃.
        let (e, partial) = c.mul_pair_plus_square(a, b.square(), a);
        let z = c.square();
        let x = add_a_times::<C, T>(partial + e, z);
        let g = T::sum_of_products(other.x, e, other.y, z);
        // The paper prints E for F = E + Z₃.
        Self { x, y: T::sum_of_products(x, e + z, z, g), z }
    }

    /// P + Q for two projective points. 13M + 4S.
    #[inline(always)]
    pub fn add_distinct<C: BinaryCurve, K: Kernel>(self, other: Self) -> Self
    where
        T: Element<C::Field, K>,
    {
        let (a, b) = (self.x * other.z, other.x * self.z);
        let (c, d) = (a.square(), b.square());
        let (g, h) = (self.y * other.z.square(), other.y * self.z.square());
        let (f, j) = (c + d, (g + h) * (a + b));
        let (x, z) = (T::sum_of_products(a, h + d, b, c + g), f * (self.z * other.z));
        Self { x, y: T::sum_of_products(T::sum_of_products(a, j, f, g), f, j + z, x), z }
    }
}
