//! Which instruction set runs the arithmetic.
//!
//! The best tier that the CPU has is chosen at run time. Tests and benchmarks can cap it for the
//! whole process; results never depend on it.
//!
//! ```
//! use ecdh::curves::K283;
//! use ecdh::tier::{self, BinaryTier, Tier};
//!
//! println!("K-283 runs on {}", tier::current::<K283>());
//! BinaryTier::Portable.scope(|| assert_eq!(tier::current::<K283>(), BinaryTier::Portable));
//! ```

pub use ec_core::tier::{BinaryTier, PrimeTier, Tier};

use crate::{Curve, CurvePoint};

/// The tiers of the curve `C`: [`BinaryTier`] or [`PrimeTier`].
pub type TierOf<C> = <<C as Curve>::Affine as CurvePoint<C>>::Tier;

/// The tier that operations on the curve `C` run on now.
pub fn current<C: Curve>() -> TierOf<C> {
    Tier::current()
}
