use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// NIST's Koblitz curve K-409, which SEC 2 calls sect409k1.
#[doc(alias = "sect409k1")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct K409;

impl Curve for K409 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "K409";
    const SEC_NAME: Option<&'static str> = Some("sect409k1");
    const OID: Option<&'static str> = Some("1.3.132.0.36");
    const A: Integer = hex("0");
    const B: Integer = hex("1");
    const GENERATOR: [Integer; 2] = [
        hex("60f05f 658f49c1 ad3ab189 0f718421 0efd0987 e307c84c 27accfb8 \
             f9f67cc2 c460189e b5aaaa62 ee222eb1 b35540cf e9023746"),
        hex("1e36905 0b7c4e42 acba1dac bf04299c 3460782f 918ea427 e6325165 \
             e9ea10e3 da5f6c42 e9c55215 aa9ca27a 5863ec48 d8e0286b"),
    ];
    const ORDER: Integer = hex("7fffff ffffffff ffffffff ffffffff ffffffff ffffffff fffffe5f \
         83b2d4ea 20400ec4 557d5ed3 e3e7ca5b 4b5c83b8 e01e5fcf");
    const COFACTOR: u8 = 4;
}

impl BinaryCurve for K409 {
    type Field = gf2m::F409;

    generator_table!(K409);
}
