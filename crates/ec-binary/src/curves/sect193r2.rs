use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// The curve sect193r2 of SEC 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sect193r2;

impl Curve for Sect193r2 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "Sect193r2";
    const SEC_NAME: Option<&'static str> = Some("sect193r2");
    const OID: Option<&'static str> = Some("1.3.132.0.25");
    const A: Integer = hex("1 63f35a51 37c2ce3e a6ed8667 190b0bc4 3ecd6997 7702709b");
    const B: Integer = hex("c9bb9e89 27d4d64c 377e2ab2 856a5b16 e3efb7f6 1d4316ae");
    const GENERATOR: [Integer; 2] = [
        hex("d9b67d19 2e0367c8 03f39e1a 7e82ca14 a651350a ae617e8f"),
        hex("1 ce943356 07c304ac 29e7defb d9ca01f5 96f92722 4cdecf6c"),
    ];
    const ORDER: Integer = hex("1 00000000 00000000 00000001 5aab561b 005413cc d4ee99d5");
    const COFACTOR: u8 = 2;
}

impl BinaryCurve for Sect193r2 {
    type Field = gf2m::F193;

    generator_table!(Sect193r2);
}
