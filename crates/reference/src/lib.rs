//! A slow, obvious model of every field and curve, for tests and fuzzing.
//!
//! It shares no code and no constants with the crates that it checks. Field elements and scalars
//! are [`BigUint`]s, points are affine, nothing is constant time, and misuse panics.
//!
//! ```
//! use reference::{Curve, TestRng};
//!
//! let curve = Curve::named("K283");
//! let k = curve.random_scalar(&mut TestRng::new(1));
//! let point = curve.mul_base(&k);
//! assert_eq!(curve.decode(&curve.encode_compressed(&point)), Some(point));
//! ```

mod binary_field;
mod curve;
mod encoding;
mod integer;
mod named;
mod prime_field;
mod rng;
mod tiny;

pub use binary_field::BinaryField;
pub use curve::{Curve, Equation, Point};
pub use integer::{be_bytes, from_limbs, hex, le_bytes, limbs};
pub use num_bigint::{self, BigInt, BigUint};
pub use prime_field::PrimeField;
pub use rng::TestRng;
