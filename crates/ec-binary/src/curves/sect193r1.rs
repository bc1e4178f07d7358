use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// The curve sect193r1 of SEC 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sect193r1;

impl Curve for Sect193r1 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "Sect193r1";
    const SEC_NAME: Option<&'static str> = Some("sect193r1");
    const OID: Option<&'static str> = Some("1.3.132.0.24");
    const A: Integer = hex("17858feb 7a989751 69e171f7 7b4087de 098ac8a9 11df7b01");
    const B: Integer = hex("fdfb49bf e6c3a89f acadaa7a 1e5bbc7c c1c2e5d8 31478814");
    const GENERATOR: [Integer; 2] = [
        hex("1 f481bc5f 0ff84a74 ad6cdf6f def4bf61 79625372 d8c0c5e1"),
        hex("25e399f2 903712cc f3ea9e3a 1ad17fb0 b3201b6a f7ce1b05"),
    ];
    const ORDER: Integer = hex("1 00000000 00000000 00000000 c7f34a77 8f443acc 920eba49");
    const COFACTOR: u8 = 2;
}

impl BinaryCurve for Sect193r1 {
    type Field = gf2m::F193;

    generator_table!(Sect193r1);
}
