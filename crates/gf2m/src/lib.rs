//! Binary fields GF(2^m) in constant time, on the best carry-less multiplier of the CPU.
//!
//! ```
//! use gf2m::{F283, Field};
//!
//! let a = F283::from_hex_vartime("123456789abcdef");
//! let inverse = a.invert().expect("a is not zero");
//! assert_eq!(a * inverse, F283::ONE);
//! assert_eq!(a.square().sqrt(), a);
//! ```
//!
//! A field of your own is one alias, of [`Trinomial`] or [`Pentanomial`]:
//!
//! ```
//! use gf2m::{Field, Trinomial};
//!
//! type F127 = Trinomial<127, 63, 1>; // z^127 + z^63 + 1, in one 128-bit limb
//! let z = F127::from_hex_vartime("2");
//! assert_eq!(z.square_n(127), z);
//! ```
//!
//! Each call on an element picks a [tier](BinaryTier) and reduces fully. A long computation is
//! faster as [`Lanes`] inside one [`dispatch!`].
#![no_std]

#[cfg(feature = "methods")]
extern crate alloc;

mod element;
mod field;
mod fields;
pub mod kernel;
pub mod lanes;
#[cfg(feature = "methods")]
pub mod methods;
mod modulus;
mod unreduced;

pub use ec_core::tier::{BinaryTier, Tier};
pub use ec_core::{Error, FieldBytes, Integer, Result};
pub use element::{Gf2m, Pentanomial, Trinomial};
pub use field::Field;
pub use fields::{F163, F193, F233, F239, F251, F283, F409, F571};
pub use lanes::{Arithmetic, Lanes};
pub use modulus::Modulus;
pub use unreduced::Unreduced;

/// The README's example runs as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
