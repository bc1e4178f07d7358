//! The constant-time scalar multiplications of Ali 2017, section 5.4, with the thesis's formulas and
//! its Fermat inversion. They run in ordinary registers on any [`Product`] of [`fp521::methods`].
//!
//! ```
//! use ec_prime::fp521::methods::{GrangerScott, Hybrid};
//! use ec_prime::methods::{LsbSetComb, fixed_window};
//! use ec_prime::{AffinePoint, Scalar, curves::E521};
//!
//! let (g, k) = (AffinePoint::<E521>::GENERATOR, Scalar::from(1234));
//! let comb = LsbSetComb::<E521, Hybrid, 5, 3>::new(&g);
//! assert_eq!(comb.mul(&k), fixed_window::<E521, GrangerScott, 5>(&g, &k));
//! ```

mod edwards;
mod fixed_window;
mod formulas;
mod lsb_set_comb;
mod weierstrass;

pub use fixed_window::fixed_window;
pub use formulas::ThesisCurve;
use fp521::kernel::Portable;
use fp521::methods::{Product, invert_fermat};
pub use lsb_set_comb::LsbSetComb;

use crate::shape::Projective;
use crate::{AffinePoint, PrimeCurve};

fn to_affine<C: PrimeCurve, P: Product>(point: &Projective<Portable<P>>) -> AffinePoint<C> {
    let inverse = invert_fermat::<P>(&point.z.to_element());
    AffinePoint::new(
        &[point.x, point.y].map(|coordinate| P::mul(&coordinate.to_element(), &inverse)),
    )
}
