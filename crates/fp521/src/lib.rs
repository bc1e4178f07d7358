#![doc = include_str!("../README.md")]
#![no_std]

mod element;
pub mod kernel;
mod lanes;
#[cfg(feature = "methods")]
pub mod methods;
mod radix;
mod root;

pub use ec_core::tier::{PrimeTier, Tier};
pub use ec_core::{Error, FieldBytes, Integer, Result};
pub use element::Element;
pub use kernel::{Kernel, Lookup};
pub use lanes::{Lanes, Mask};
