//! The scalar multiplications of four papers, to be compared with each other and with the default.
//! [`gf2m::methods`] has their field arithmetic, and the papers' titles.
//!
//! **All but the ladder leak the scalar and the point. They are for public data.**
//!
//! An [`Engine`] fixes the formulas and the field arithmetic, and a [`Method`] runs on any engine:
//!
//! ```
//! use ec_binary::curves::B163;
//! use ec_binary::methods::engine_vartime::{Engine, Formulas, Options};
//! use ec_binary::methods::halve_right_to_left_vartime::HalveRightToLeft;
//! use ec_binary::methods::window_naf_vartime::WindowNaf;
//! use ec_binary::methods::{Method, Width};
//! use ec_binary::{AffinePoint, Scalar};
//!
//! let engine = Engine::<B163>::new(Options { formulas: Formulas::KimKim, ..Options::default() });
//! let (p, k, width) = (AffinePoint::generator(), -Scalar::ONE, Width::new(4)?);
//! assert_eq!(WindowNaf::new(&engine, width).mul(&p, &k), -p);
//! assert_eq!(HalveRightToLeft::new(&engine, width).mul(&p, &k), -p);
//! # Ok::<(), ec_binary::Error>(())
//! ```
//!
//! | Module | Method | Source |
//! | --- | --- | --- |
//! | [`window_naf_vartime`] | Double-and-add | Fong 4.12; Negre and Robert 7 |
//! | [`halve_right_to_left_vartime`] | Halve-and-add on the point | Fong 4.14; Negre and Robert 8 |
//! | [`halve_left_to_right_vartime`] | Halve-and-add on the sum | Fong 4.15 |
//! | [`interleaved_naf_vartime`] | kP + lQ by doubling or halving | Fong, section 4.4 |
//! | [`double_halve_vartime`] | Doubling and halving on two threads | Taverne 2; Negre and Robert 9 |
//! | [`ladder`] | Montgomery's ladder | Taverne, section 3.3; Negre and Robert |
//! | [`tau_naf_vartime`] | The width-w τNAF and its α | Aranha, sections 2 and 3.4 |
//! | [`tau_left_to_right_vartime`] | τ-and-add on the sum | Taverne 4 |
//! | [`tau_right_to_left_vartime`] | τ-and-add on the point | Taverne 5 |
//! | [`tau_tau_vartime`] | (τ, τ) on two threads | Taverne, section 4.2 |
//! | [`tau_inverse_vartime`] | (τ, τ⁻¹) on two threads | Taverne 3 |
//! | [`tau_interleaved_vartime`] | Interleaving with τ^(m/s): kP, kG and kG + lQ | Aranha 3 |
//!
//! Bare numbers are those of algorithms. Costs count point additions (A), doublings (D) and
//! halvings (H), and field products (M), squares (S) and inversions (I); n has t bits and the
//! width is w. The two-thread methods run on the current `rayon` pool.

pub mod coordinates;
mod digits;
pub mod double_halve_vartime;
pub mod engine_vartime;
pub mod halve_left_to_right_vartime;
pub mod halve_right_to_left_vartime;
pub mod interleaved_naf_vartime;
pub mod ladder;
pub mod tau_interleaved_vartime;
pub mod tau_inverse_vartime;
pub mod tau_left_to_right_vartime;
pub mod tau_naf_vartime;
pub mod tau_right_to_left_vartime;
pub mod tau_tau_vartime;
pub mod window_naf_vartime;

#[cfg(doc)]
use self::engine_vartime::Engine;
use crate::{AffinePoint, BinaryCurve, Error, Result, Scalar};

/// A way to multiply a point that is not known in advance.
pub trait Method<C: BinaryCurve>: Send + Sync {
    /// kP, for every scalar and point. It includes the recoding, the table of P's multiples and
    /// the conversion to affine form.
    fn mul(&self, point: &AffinePoint<C>, k: &Scalar<C>) -> AffinePoint<C>;
}

/// The width w of a non-adjacent form: one digit in w + 1 is not zero, and 2^(w−2) multiples of
/// the point serve all digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Width(usize);

impl Width {
    /// The width, if it is 2 to 8.
    pub fn new(width: usize) -> Result<Self> {
        in_range("window width", width, 2, 8).map(Self)
    }

    /// How many odd digits are positive.
    fn entries(self) -> usize {
        1 << (self.0 - 2)
    }
}

fn in_range(name: &'static str, found: usize, min: usize, max: usize) -> Result<usize> {
    if found < min || found > max {
        return Err(Error::UnsupportedParameter { name, min, max, found });
    }
    Ok(found)
}
