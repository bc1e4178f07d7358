//! Points that are multiplied often.

use alloc::sync::Arc;
use core::ops::Mul;
use core::{fmt, iter};

use ec_core::Scalar;
use ec_core::table::Block;
use zeroize::Zeroizing;

use crate::{Affine, Point, PrimeCurve, comb};

/// A point with a table of 396 KiB that makes `&prepared * &k` as cheap as kG. Clones share the table.
#[derive(Clone)]
pub struct Prepared<C: PrimeCurve> {
    point: Affine<C>,
    table: Arc<[Block]>,
}

impl<C: PrimeCurve> Prepared<C> {
    /// Builds the table.
    pub fn new(point: &Affine<C>) -> Self {
        let mut table: Arc<[Block]> = iter::repeat_n(Block::ZERO, comb::BLOCKS).collect();
        let (base, _) = point.without_identity(&Scalar::ONE);
        comb::build(&Point::from(base), Arc::make_mut(&mut table));
        Self { point: *point, table }
    }

    /// The point.
    pub fn as_affine(&self) -> &Affine<C> {
        &self.point
    }
}

impl<C: PrimeCurve> Mul<&Scalar<C>> for &Prepared<C> {
    type Output = Point<C>;

    fn mul(self, k: &Scalar<C>) -> Point<C> {
        comb::mul(&self.table, &Zeroizing::new(self.point.without_identity(k).1))
    }
}

impl<C: PrimeCurve> fmt::Debug for Prepared<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Prepared").field(&self.point).finish()
    }
}
