use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// NIST's curve B-163, which SEC 2 calls sect163r2.
#[doc(alias = "sect163r2")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct B163;

impl Curve for B163 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "B163";
    const SEC_NAME: Option<&'static str> = Some("sect163r2");
    const OID: Option<&'static str> = Some("1.3.132.0.15");
    const A: Integer = hex("1");
    const B: Integer = hex("2 0a601907 b8c953ca 1481eb10 512f7874 4a3205fd");
    const GENERATOR: [Integer; 2] = [
        hex("3 f0eba162 86a2d57e a0991168 d4994637 e8343e36"),
        hex("d51fbc6c 71a0094f a2cdd545 b11c5c0c 797324f1"),
    ];
    const ORDER: Integer = hex("4 00000000 00000000 000292fe 77e70c12 a4234c33");
    const COFACTOR: u8 = 2;
}

impl BinaryCurve for B163 {
    type Field = gf2m::F163;

    generator_table!(B163);
}
