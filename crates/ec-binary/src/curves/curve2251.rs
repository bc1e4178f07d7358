use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// The curve curve2251, whose coefficient b is small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Curve2251;

impl Curve for Curve2251 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "Curve2251";
    const A: Integer = hex("0");
    const B: Integer = hex("2387");
    const GENERATOR: [Integer; 2] = [
        hex("6ad0278 d8686f4b a4250b2d e565f0a3 73aa54d9 a154abef acb90dc0 3501d57c"),
        hex("50b1d29 dad56163 63249f47 7b05a159 2ba16045 be1a9f21 8180c515 0abe8573"),
    ];
    const ORDER: Integer =
        hex("1ffffff ffffffff ffffffff ffffffff f3e3aa13 1a2e1a82 00bef3b9 abb767e1");
    const COFACTOR: u8 = 4;
}

impl BinaryCurve for Curve2251 {
    type Field = gf2m::F251;

    generator_table!(Curve2251);
}
