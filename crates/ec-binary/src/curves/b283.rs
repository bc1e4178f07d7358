use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// NIST's curve B-283, which SEC 2 calls sect283r1.
#[doc(alias = "sect283r1")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct B283;

impl Curve for B283 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "B283";
    const SEC_NAME: Option<&'static str> = Some("sect283r1");
    const OID: Option<&'static str> = Some("1.3.132.0.17");
    const A: Integer = hex("1");
    const B: Integer =
        hex("27b680a c8b8596d a5a4af8a 19a0303f ca97fd76 45309fa2 a581485a f6263e31 3b79a2f5");
    const GENERATOR: [Integer; 2] = [
        hex("5f93925 8db7dd90 e1934f8c 70b0dfec 2eed25b8 557eac9c 80e2e198 f8cdbecd 86b12053"),
        hex("3676854 fe24141c b98fe6d4 b20d02b4 516ff702 350eddb0 826779c8 13f0df45 be8112f4"),
    ];
    const ORDER: Integer =
        hex("3ffffff ffffffff ffffffff ffffffff ffffef90 399660fc 938a9016 5b042a7c efadb307");
    const COFACTOR: u8 = 2;
}

impl BinaryCurve for B283 {
    type Field = gf2m::F283;

    generator_table!(B283);
}
