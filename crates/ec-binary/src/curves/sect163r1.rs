use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// The curve sect163r1 of SEC 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sect163r1;

impl Curve for Sect163r1 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "Sect163r1";
    const SEC_NAME: Option<&'static str> = Some("sect163r1");
    const OID: Option<&'static str> = Some("1.3.132.0.2");
    const A: Integer = hex("7 b6882caa efa84f95 54ff8428 bd88e246 d2782ae2");
    const B: Integer = hex("7 13612dcd dcb40aab 946bda29 ca91f73a f958afd9");
    const GENERATOR: [Integer; 2] = [
        hex("3 69979697 ab438977 89566789 567f787a 7876a654"),
        hex("435edb42 efafb298 9d51fefc e3c80988 f41ff883"),
    ];
    const ORDER: Integer = hex("3 ffffffff ffffffff ffff48aa b689c29c a710279b");
    const COFACTOR: u8 = 2;
}

impl BinaryCurve for Sect163r1 {
    type Field = gf2m::F163;

    generator_table!(Sect163r1);
}
