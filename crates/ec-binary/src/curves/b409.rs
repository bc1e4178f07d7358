use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// NIST's curve B-409, which SEC 2 calls sect409r1.
#[doc(alias = "sect409r1")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct B409;

impl Curve for B409 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "B409";
    const SEC_NAME: Option<&'static str> = Some("sect409r1");
    const OID: Option<&'static str> = Some("1.3.132.0.37");
    const A: Integer = hex("1");
    const B: Integer = hex("21a5c2 c8ee9feb 5c4b9a75 3b7b476b 7fd6422e f1f3dd67 4761fa99 \
         d6ac27c8 a9a197b2 72822f6c d57a55aa 4f50ae31 7b13545f");
    const GENERATOR: [Integer; 2] = [
        hex("15d4860 d088ddb3 496b0c60 64756260 441cde4a f1771d4d b01ffe5b \
             34e59703 dc255a86 8a118051 5603aeab 60794e54 bb7996a7"),
        hex("61b1cf ab6be5f3 2bbfa783 24ed106a 7636b9c5 a7bd198d 0158aa4f \
             5488d08f 38514f1f df4b4f40 d2181b36 81c364ba 0273c706"),
    ];
    const ORDER: Integer = hex("1000000 00000000 00000000 00000000 00000000 00000000 000001e2 \
         aad6a612 f33307be 5fa47c3c 9e052f83 8164cd37 d9a21173");
    const COFACTOR: u8 = 2;
}

impl BinaryCurve for B409 {
    type Field = gf2m::F409;

    generator_table!(B409);
}
