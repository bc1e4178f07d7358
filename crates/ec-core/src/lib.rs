//! What every field and curve of the `ecdh` family shares.
//!
//! ```
//! use ec_core::tier::{BinaryTier, Tier};
//!
//! println!("binary fields run on {}", BinaryTier::current());
//! BinaryTier::Portable.scope(|| assert_eq!(BinaryTier::current(), BinaryTier::Portable));
//! ```
//!
//! # Conventions of the family
//!
//! - Everything is constant time unless its name, or its module's, says `vartime`. Parsing may
//!   reveal whether its input was valid, and why not.
//! - Byte strings are big-endian unless the name says otherwise. Word arrays start with the
//!   least significant word.
//! - An operation picks its CPU [`tier`] once and enters it through a [`token`]. Below that
//!   point every function and closure is `#[inline(always)]` or enters the token again, since an
//!   intrinsic outside its `#[target_feature]` function becomes a call.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod barrett;
pub mod barrier;
mod bytes;
pub mod comb;
mod curve;
mod error;
#[cfg(feature = "group")]
pub mod ff;
#[cfg(feature = "group")]
pub mod groups;
mod integer;
pub mod invert;
mod operators;
mod points;
pub mod recode;
pub mod safegcd;
mod scalar;
pub mod scan;
pub mod sec1;
pub mod table;
pub mod tier;
pub mod token;
pub mod unroll;

pub use bytes::{Bytes, FieldBytes, PointBytes};
pub use curve::{Curve, CurvePoint, Form};
pub use error::{Error, Result};
#[cfg(feature = "group")]
pub use group;
pub use integer::Integer;
pub use scalar::Scalar;
pub use {rand_core, subtle, zeroize};

/// The README's example runs as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
