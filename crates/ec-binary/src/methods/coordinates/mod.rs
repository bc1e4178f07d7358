//! The papers' formulas for the group law, for any way to multiply. Nothing here checks its input.
//!
//! The additions are for two points with different x, neither of them the identity. Otherwise they
//! give Z = 0, and if the two are equal also X = 0.

mod affine;
mod halving;
mod kim_kim;
mod lopez_dahab;

use gf2m::Field;
use gf2m::Lanes;
use gf2m::kernel::Kernel;
use gf2m::methods::Single;
use gf2m::methods::strategy::Operand;

pub use self::affine::Affine;
pub use self::kim_kim::KimKim;
pub use self::lopez_dahab::LopezDahab;
use crate::formulas::Coordinate;

/// What these formulas compute with.
pub trait Element<F: Field, K: Kernel>: Single<F, K> + Coordinate<F> {}

impl<F: Field, K: Kernel, T: Single<F, K> + Coordinate<F>> Element<F, K> for T {}

impl<F: Field, K: Kernel> Coordinate<F> for Operand<F, K> {
    #[inline(always)]
    fn constant(&self, value: &F) -> Self {
        self.with(Lanes::splat(self.lanes().kernel(), value))
    }
}
