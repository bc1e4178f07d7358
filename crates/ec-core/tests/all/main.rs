//! Scalars and the safegcd, against big integers.

mod safegcd;
mod scalar;
