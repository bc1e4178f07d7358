//! Keys whose curve is chosen at run time.

#[macro_use]
mod variants;

mod curve;
#[cfg(feature = "ecdsa")]
mod ecdsa;
mod keys;

pub use self::variants::{AnyCurve, AnyPublicKey, AnySecretKey};
