//! Runs machine code on several inputs, and finds what a side channel could tell apart.
//!
//! [`compare`] observes the direction of every branch, the address and mask of every memory access,
//! and the operands of every division. They must be the same for all inputs. It sees only the
//! differences that the inputs provoke, so give it extreme values as well as random ones.
//!
//! Tracing needs Linux on x86-64 or AArch64. [`heap`], [`stack`] and [`statics`] work on any Linux.
#![allow(unsafe_code)]

#[cfg(all(any(target_arch = "x86_64", target_arch = "aarch64"), target_os = "linux"))]
mod compare;
pub mod heap;
#[cfg(all(any(target_arch = "x86_64", target_arch = "aarch64"), target_os = "linux"))]
mod machine;
pub mod stack;
pub mod statics;

#[cfg(all(any(target_arch = "x86_64", target_arch = "aarch64"), target_os = "linux"))]
pub use compare::{Channel, Leak, Report, compare};
