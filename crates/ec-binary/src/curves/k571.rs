use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// NIST's Koblitz curve K-571, which SEC 2 calls sect571k1.
#[doc(alias = "sect571k1")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct K571;

impl Curve for K571 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "K571";
    const SEC_NAME: Option<&'static str> = Some("sect571k1");
    const OID: Option<&'static str> = Some("1.3.132.0.38");
    const A: Integer = hex("0");
    const B: Integer = hex("1");
    const GENERATOR: [Integer; 2] = [
        hex("26eb7a8 59923fbc 82189631 f8103fe4 ac9ca297 0012d5d4 60248048 01841ca4 43709584 \
             93b205e6 47da304d b4ceb08c bbd1ba39 494776fb 988b4717 4dca88c7 e2945283 a01c8972"),
        hex("349dc80 7f4fbf37 4f4aeade 3bca9531 4dd58cec 9f307a54 ffc61efc 006d8a2c 9d4979c0 \
             ac44aea7 4fbebbb9 f772aedc b620b01a 7ba7af1b 320430c8 591984f6 01cd4c14 3ef1c7a3"),
    ];
    const ORDER: Integer =
        hex("2000000 00000000 00000000 00000000 00000000 00000000 00000000 00000000 00000000 \
         131850e1 f19a63e4 b391a8db 917f4138 b630d84b e5d63938 1e91deb4 5cfe778f 637c1001");
    const COFACTOR: u8 = 4;
}

impl BinaryCurve for K571 {
    type Field = gf2m::F571;

    generator_table!(K571);
}
