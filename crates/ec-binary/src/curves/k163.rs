use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// NIST's Koblitz curve K-163, which SEC 2 calls sect163k1.
#[doc(alias = "sect163k1")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct K163;

impl Curve for K163 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "K163";
    const SEC_NAME: Option<&'static str> = Some("sect163k1");
    const OID: Option<&'static str> = Some("1.3.132.0.1");
    const A: Integer = hex("1");
    const B: Integer = hex("1");
    const GENERATOR: [Integer; 2] = [
        hex("2 fe13c053 7bbc11ac aa07d793 de4e6d5e 5c94eee8"),
        hex("2 89070fb0 5d38ff58 321f2e80 0536d538 ccdaa3d9"),
    ];
    const ORDER: Integer = hex("4 00000000 00000000 00020108 a2e0cc0d 99f8a5ef");
    const COFACTOR: u8 = 2;
}

impl BinaryCurve for K163 {
    type Field = gf2m::F163;

    generator_table!(K163);
}
