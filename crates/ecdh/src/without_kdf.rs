//! The compiler names the feature that a missing module needs, but not that of a missing method.
//! These methods cannot be called, and make it do so.

use crate::{Result, SharedSecret};

#[diagnostic::on_unimplemented(
    message = "key derivation needs the `kdf` feature of `ecdh`",
    label = "add \"kdf\" to the features of `ecdh` in Cargo.toml"
)]
pub trait NeedsKdf {
    const IMPOSSIBLE: core::convert::Infallible;
}

#[doc(hidden)]
impl<C> SharedSecret<C> {
    pub fn hkdf<D: NeedsKdf>(&self, _: &[u8], _: &[u8], _: &mut [u8]) -> Result<()> {
        match D::IMPOSSIBLE {}
    }

    pub fn x963_kdf<D: NeedsKdf>(&self, _: &[u8], _: &mut [u8]) -> Result<()> {
        match D::IMPOSSIBLE {}
    }

    pub fn one_step_kdf<D: NeedsKdf>(&self, _: &[u8], _: &mut [u8]) -> Result<()> {
        match D::IMPOSSIBLE {}
    }
}
