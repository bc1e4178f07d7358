//! Fast constant-time key agreement and signatures on the NIST and SEC binary curves, P-521 and
//! E-521.
//!
//! ```
//! use ecdh::{EphemeralSecret, PublicKey, curves::K283};
//!
//! let alice = EphemeralSecret::<K283>::generate()?;
//! let bob = EphemeralSecret::<K283>::generate()?;
//!
//! // Each sends the other a public key. Parsing validates it, so agreement cannot fail.
//! let from_alice = PublicKey::from_slice(&alice.public_key().to_bytes())?;
//! let from_bob = PublicKey::from_slice(&bob.public_key().to_compressed_bytes())?;
//!
//! assert_eq!(alice.diffie_hellman(&from_bob), bob.diffie_hellman(&from_alice));
//! # Ok::<(), ecdh::Error>(())
//! ```
//!
//! A [`SharedSecret`] is not uniformly random: derive keys from it with the `kdf` module.
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! | --- | --- | --- |
//! | `std` | yes | `alloc`, and `generate`, which uses the system's generator |
//! | `alloc` | yes | the `batch` module and prepared keys |
//! | `tables` | yes | precomputed tables and matrices, built on first use |
//! | `pem` | yes | key files: `from_pem`, `from_der`, `to_pem`, `to_der` and the `pkcs8` traits |
//! | `kdf` | no | the `kdf` module: HKDF, ANSI X9.63 and the one-step KDF |
//! | `ecdsa` | no | the `ecdsa` module |
//! | `ed521` | no | the `ed521` module |
//! | `any` | no | `AnySecretKey` and `AnyPublicKey`: a curve chosen at run time. Compiles every curve |
//! | `rayon` | no | batches over all cores |
//! | `serde` | no | `Serialize` and `Deserialize` for public keys and signatures |
//! | `group` | no | the traits of `ff` and `group` for scalars and points |
//! | `methods` | no | the algorithms of five papers, in the `methods` modules of the curve and field crates |
//!
//! # Below the keys
//!
//! [`tier`] tells which instruction set runs, and caps it. [`SecretKey::as_scalar`] and
//! [`PublicKey::as_affine`] lead to [`Scalar`] and to the points of [`ec_binary`] and [`ec_prime`].
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;

mod agreement;
#[cfg(feature = "any")]
mod any;
#[cfg(feature = "alloc")]
pub mod batch;
pub mod curves;
#[cfg(feature = "ecdsa")]
pub mod ecdsa;
#[cfg(feature = "ed521")]
pub mod ed521;
#[cfg(feature = "pem")]
mod file;
#[cfg(feature = "kdf")]
pub mod kdf;
#[cfg(feature = "alloc")]
mod prepared;
mod public_key;
mod secret_key;
#[cfg(feature = "serde")]
mod serde;
#[cfg(any(feature = "ecdsa", feature = "ed521"))]
mod signature_error;
pub mod tier;
#[cfg(not(feature = "kdf"))]
mod without_kdf;

pub use agreement::{EphemeralSecret, SharedSecret, cofactor_diffie_hellman, diffie_hellman};
#[cfg(feature = "any")]
pub use any::{AnyCurve, AnyPublicKey, AnySecretKey};
pub use ec_core::{Bytes, Curve, CurvePoint, Error, FieldBytes, PointBytes, Result, Scalar};
#[cfg(feature = "pem")]
pub use file::MAX_KEY_FILE_BYTES;
#[cfg(feature = "alloc")]
pub use prepared::PreparedPublicKey;
pub use public_key::PublicKey;
pub use secret_key::SecretKey;

#[cfg(any(feature = "kdf", feature = "ecdsa", feature = "ed521"))]
pub use digest;
#[cfg(feature = "group")]
pub use ec_core::{ff::PrimitiveRoot, group};
#[cfg(feature = "pem")]
pub use pkcs8::{self, spki};
#[cfg(any(feature = "kdf", feature = "ecdsa"))]
pub use sha2;
#[cfg(any(feature = "ecdsa", feature = "ed521"))]
pub use signature;
pub use {ec_binary, ec_prime, rand_core, subtle, zeroize};
#[cfg(feature = "ed521")]
pub use {sha3, shake};

/// The examples in the manual run as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/choosing-a-curve.md")]
#[doc = include_str!("../../../docs/interop.md")]
struct Manual;
