//! A point with a table of its own.

use alloc::boxed::Box;
use alloc::vec;
use core::fmt;
use core::ops::Mul;

use ec_core::Scalar;
use ec_core::table::Block;

use crate::mul::{FixedBase, comb};
use crate::{AffinePoint, BinaryCurve, Point};

/// A public point whose multiples cost as little as those of G. The table takes up to 300 KiB.
#[derive(Clone)]
pub struct PreparedPoint<C: BinaryCurve> {
    point: AffinePoint<C>,
    table: Option<Box<[Block]>>,
}

impl<C: BinaryCurve> PreparedPoint<C> {
    /// Builds the table.
    pub fn new(point: &AffinePoint<C>) -> Self {
        let table = (comb::applies::<C>() && !bool::from(point.is_identity())).then(|| {
            let mut table = vec![Block::ZERO; comb::table_blocks::<C>()].into_boxed_slice();
            comb::build(point, &mut table);
            table
        });
        Self { point: *point, table }
    }

    /// The point.
    pub fn as_affine(&self) -> &AffinePoint<C> {
        &self.point
    }

    /// kP for a public k.
    pub fn mul_vartime(&self, k: &Scalar<C>) -> Point<C> {
        FixedBase::sum_vartime([(&self.base(), k)])
    }

    pub(crate) fn base(&self) -> FixedBase<'_, C> {
        FixedBase { point: self.point, table: self.table.as_deref() }
    }
}

impl<C: BinaryCurve> Mul<&Scalar<C>> for &PreparedPoint<C> {
    type Output = Point<C>;

    fn mul(self, k: &Scalar<C>) -> Point<C> {
        self.base().mul(k)
    }
}

impl<C: BinaryCurve> fmt::Debug for PreparedPoint<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PreparedPoint").field(&self.point).finish()
    }
}
