use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// NIST's Koblitz curve K-283, which SEC 2 calls sect283k1.
#[doc(alias = "sect283k1")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct K283;

impl Curve for K283 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "K283";
    const SEC_NAME: Option<&'static str> = Some("sect283k1");
    const OID: Option<&'static str> = Some("1.3.132.0.16");
    const A: Integer = hex("0");
    const B: Integer = hex("1");
    const GENERATOR: [Integer; 2] = [
        hex("503213f 78ca4488 3f1a3b81 62f188e5 53cd265f 23c1567a 16876913 b0c2ac24 58492836"),
        hex("1ccda38 0f1c9e31 8d90f95d 07e5426f e87e45c0 e8184698 e4596236 4e341161 77dd2259"),
    ];
    const ORDER: Integer =
        hex("1ffffff ffffffff ffffffff ffffffff ffffe9ae 2ed07577 265dff7f 94451e06 1e163c61");
    const COFACTOR: u8 = 4;
}

impl BinaryCurve for K283 {
    type Field = gf2m::F283;

    generator_table!(K283);
}
