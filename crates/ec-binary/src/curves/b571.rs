use ec_core::{Curve, Integer};

use super::hex;
use crate::{AffinePoint, BinaryCurve, generator_table};

/// NIST's curve B-571, which SEC 2 calls sect571r1.
#[doc(alias = "sect571r1")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct B571;

impl Curve for B571 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "B571";
    const SEC_NAME: Option<&'static str> = Some("sect571r1");
    const OID: Option<&'static str> = Some("1.3.132.0.39");
    const A: Integer = hex("1");
    const B: Integer =
        hex("2f40e7e 2221f295 de297117 b7f3d62f 5c6a97ff cb8ceff1 cd6ba8ce 4a9a18ad 84ffabbd \
         8efa5933 2be7ad67 56a66e29 4afd185a 78ff12aa 520e4de7 39baca0c 7ffeff7f 2955727a");
    const GENERATOR: [Integer; 2] = [
        hex("303001d 34b85629 6c16c0d4 0d3cd775 0a93d1d2 955fa80a a5f40fc8 db7b2abd bde53950 \
             f4c0d293 cdd711a3 5b67fb14 99ae6003 8614f139 4abfa3b4 c850d927 e1e7769c 8eec2d19"),
        hex("37bf273 42da639b 6dccfffe b73d69d7 8c6c27a6 009cbbca 1980f853 3921e8a6 84423e43 \
             bab08a57 6291af8f 461bb2a8 b3531d2f 0485c19b 16e2f151 6e23dd3c 1a4827af 1b8ac15b"),
    ];
    const ORDER: Integer =
        hex("3ffffff ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff \
         e661ce18 ff559873 08059b18 6823851e c7dd9ca1 161de93d 5174d66e 8382e9bb 2fe84e47");
    const COFACTOR: u8 = 2;
}

impl BinaryCurve for B571 {
    type Field = gf2m::F571;

    generator_table!(B571);
}
