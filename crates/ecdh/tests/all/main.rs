//! All tests of the crate, in one binary because each binary compiles every curve again.

#[macro_use]
mod support;

mod agreement;
mod any;
mod bad_files;
mod bad_keys;
mod batch;
mod conformance;
mod ecdsa;
mod ed521;
mod files;
mod group;
mod kdf;
mod traits;
