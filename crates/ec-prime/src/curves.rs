//! The two curves over the field of 2^521 − 1 elements.

use ec_core::{Curve, Integer};
use fp521::Element;

use crate::AffinePoint;

/// NIST P-521, y² = x³ − 3x + b, of prime order.
#[doc(alias = "secp521r1")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct P521;

impl Curve for P521 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "P521";
    const SEC_NAME: Option<&'static str> = Some("secp521r1");
    const OID: Option<&'static str> = Some("1.3.132.0.35");
    const A: Integer = minus(3);
    const B: Integer = Integer::from_hex_vartime(
        "00000051 953eb961 8e1c9a1f 929a21a0 b68540ee a2da725b 99b315f3 b8b48991 8ef109e1 \
         56193951 ec7e937b 1652c0bd 3bb1bf07 3573df88 3d2c34f1 ef451fd4 6b503f00",
    );
    const GENERATOR: [Integer; 2] = [
        Integer::from_hex_vartime(
            "000000c6 858e06b7 0404e9cd 9e3ecb66 2395b442 9c648139 053fb521 f828af60 6b4d3dba \
         a14b5e77 efe75928 fe1dc127 a2ffa8de 3348b3c1 856a429b f97e7e31 c2e5bd66",
        ),
        Integer::from_hex_vartime(
            "00000118 39296a78 9a3bc004 5c8a5fb4 2c7d1bd9 98f54449 579b4468 17afbd17 273e662c \
         97ee7299 5ef42640 c550b901 3fad0761 353c7086 a272c240 88be9476 9fd16650",
        ),
    ];
    const ORDER: Integer = Integer::from_hex_vartime(
        "000001ff ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff fffffffa \
         51868783 bf2f966b 7fcc0148 f709a5d0 3bb5c9b8 899c47ae bb6fb71e 91386409",
    );
    const COFACTOR: u8 = 1;
}

/// E-521, x² + y² = 1 − 376014x²y², with cofactor 4.
#[doc(alias = "Ed521")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct E521;

impl E521 {
    /// −d.
    pub(crate) const MINUS_D: i32 = 376_014;
}

impl Curve for E521 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "E521";
    const A: Integer = Integer::ONE;
    const B: Integer = minus(Self::MINUS_D as u64);
    const GENERATOR: [Integer; 2] = [
        Integer::from_hex_vartime(
            "00000075 2cb45c48 648b189d f90cb229 6b2878a3 bfd9f42f c6c818ec 8bf3c9c0 c6203913 \
         f6ecc5cc c72434b1 ae949d56 8fc99c60 59d0fb13 364838aa 302a940a 2f19ba6c",
        ),
        Integer::from_u64(12),
    ];
    const ORDER: Integer = Integer::from_hex_vartime(
        "0000007f ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff fffffffd \
         15b6c647 46fc85f7 36b8af5e 7ec53f04 fbd8c456 9a8f1f45 40ea2435 f5180d6b",
    );
    const COFACTOR: u8 = 4;
}

/// p − `value`.
pub(crate) const fn minus(value: u64) -> Integer {
    let mut difference = Element::MODULUS;
    difference.0[0] -= value;
    difference
}
