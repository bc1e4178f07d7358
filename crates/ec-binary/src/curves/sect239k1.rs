use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// The Koblitz curve sect239k1 of SEC 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sect239k1;

impl Curve for Sect239k1 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "Sect239k1";
    const SEC_NAME: Option<&'static str> = Some("sect239k1");
    const OID: Option<&'static str> = Some("1.3.132.0.3");
    const A: Integer = hex("0");
    const B: Integer = hex("1");
    const GENERATOR: [Integer; 2] = [
        hex("29a0 b6a887a9 83e97309 88a68727 a8b2d126 c44cc2cc 7b2a6555 193035dc"),
        hex("7631 0804f12e 549bdb01 1c103089 e73510ac b275fc31 2a5dc6b7 6553f0ca"),
    ];
    const ORDER: Integer =
        hex("2000 00000000 00000000 00000000 005a79fe c67cb6e9 1f1c1da8 00e478a5");
    const COFACTOR: u8 = 4;
}

impl BinaryCurve for Sect239k1 {
    type Field = gf2m::F239;

    generator_table!(Sect239k1);
}
