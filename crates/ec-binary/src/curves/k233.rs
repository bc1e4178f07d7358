use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// NIST's Koblitz curve K-233, which SEC 2 calls sect233k1.
#[doc(alias = "sect233k1")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct K233;

impl Curve for K233 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "K233";
    const SEC_NAME: Option<&'static str> = Some("sect233k1");
    const OID: Option<&'static str> = Some("1.3.132.0.26");
    const A: Integer = hex("0");
    const B: Integer = hex("1");
    const GENERATOR: [Integer; 2] = [
        hex("172 32ba853a 7e731af1 29f22ff4 149563a4 19c26bf5 0a4c9d6e efad6126"),
        hex("1db 537dece8 19b7f70f 555a67c4 27a8cd9b f18aeb9b 56e0c110 56fae6a3"),
    ];
    const ORDER: Integer = hex("80 00000000 00000000 00000000 00069d5b b915bcd4 6efb1ad5 f173abdf");
    const COFACTOR: u8 = 4;
}

impl BinaryCurve for K233 {
    type Field = gf2m::F233;

    generator_table!(K233);
}
