//! What the methods need from the formulas of Ali 2017, section 5.4.1.
#![allow(unreachable_pub, reason = "a public trait's supertrait must be nominally public")]

use fp521::{Kernel, Mask};

use crate::PrimeCurve;
use crate::shape::{Entry, Projective};

/// [`P521`](crate::curves::P521) or [`E521`](crate::curves::E521), with the thesis's formulas.
pub trait ThesisCurve: Formulas {}

pub trait Formulas: PrimeCurve {
    type Point<K: Kernel>: Copy;

    /// Whether [`add_to`](Self::add_to) is right for all points. If not, they must be neither equal,
    /// opposite nor the identity.
    const IS_COMPLETE: bool;

    fn from_affine<K: Kernel>(point: &Entry<K>) -> Self::Point<K>;

    fn projective<K: Kernel>(point: &Self::Point<K>) -> Projective<K>;

    /// The form in which a point is added.
    fn addend<K: Kernel>(point: &Self::Point<K>) -> Self::Point<K>;

    /// The addend at a secret `index`, negated under the mask. If `affine`, all have z = 1.
    fn lookup<K: Kernel>(
        table: &[Self::Point<K>],
        digit: (K::Words, Mask<K>),
        affine: bool,
    ) -> Self::Point<K>;

    /// The point that an `addend` stands for.
    fn from_addend<K: Kernel>(addend: &Self::Point<K>) -> Self::Point<K>;

    /// Doubles so many `times`, at least once.
    fn double_in_place<K: Kernel>(point: &mut Self::Point<K>, times: usize);

    /// Adds an `addend`, which has z = 1 if `affine`. Unless `to_add`, the sum is only fit for doubling
    /// and for [`projective`](Self::projective).
    fn add_to<K: Kernel>(
        point: &mut Self::Point<K>,
        addend: &Self::Point<K>,
        affine: bool,
        to_add: bool,
    );
}
