use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// NIST's curve B-233, which SEC 2 calls sect233r1.
#[doc(alias = "sect233r1")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct B233;

impl Curve for B233 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "B233";
    const SEC_NAME: Option<&'static str> = Some("sect233r1");
    const OID: Option<&'static str> = Some("1.3.132.0.27");
    const A: Integer = hex("1");
    const B: Integer = hex("66 647ede6c 332c7f8c 0923bb58 213b333b 20e9ce42 81fe115f 7d8f90ad");
    const GENERATOR: [Integer; 2] = [
        hex("fa c9dfcbac 8313bb21 39f1bb75 5fef65bc 391f8b36 f8f8eb73 71fd558b"),
        hex("100 6a08a419 03350678 e58528be bf8a0bef f867a7ca 36716f7e 01f81052"),
    ];
    const ORDER: Integer =
        hex("100 00000000 00000000 00000000 0013e974 e72f8a69 22031d26 03cfe0d7");
    const COFACTOR: u8 = 2;
}

impl BinaryCurve for B233 {
    type Field = gf2m::F233;

    generator_table!(B233);
}
