//! A field and a curve of your own: the Koblitz curve y² + xy = x³ + 1 over GF(2^277).
//!
//! The build checks the polynomial, the cofactor and that G is on the curve. Checking that n is
//! prime and that the curve is safe is up to you.
//!
//! ```sh
//! cargo run --release --example own_curve
//! ```

use ecdh::ec_binary::gf2m::Pentanomial;
use ecdh::ec_binary::{AffinePoint, BinaryCurve, Integer, Point, generator_table};
use ecdh::{Curve, PublicKey, Scalar, SecretKey};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct K277;

impl Curve for K277 {
    type Affine = AffinePoint<Self>;

    const NAME: &'static str = "K277";
    const A: Integer = Integer::ZERO;
    const B: Integer = Integer::ONE;
    const GENERATOR: [Integer; 2] = [
        Integer::from_u64(6),
        Integer::from_hex_vartime(
            "16b33030f342996d0ae2d219871c5e3357a4599927df0bb82c98ae85898a5558667ff8",
        ),
    ];
    const ORDER: Integer = Integer::from_hex_vartime(
        "7fffffffffffffffffffffffffffffffffed0a8b4578fd34bda60a3648796ec0f0fbb",
    );
    const COFACTOR: u8 = 4;
}

impl BinaryCurve for K277 {
    /// z^277 + z^12 + z^6 + z^3 + 1, in three limbs of 128 bits.
    type Field = Pentanomial<277, 12, 6, 3, 3>;

    // Optional: it speeds up key generation.
    generator_table!(K277);
}

fn main() -> ecdh::Result<()> {
    // (n − 1)G = −G, so G has order n.
    assert_eq!(Point::<K277>::mul_base(&-Scalar::ONE), -Point::generator());

    let (alice, bob) = (SecretKey::<K277>::generate()?, SecretKey::<K277>::generate()?);
    let from_bob = PublicKey::from_slice(&bob.public_key().to_compressed_bytes())?;
    let shared = ecdh::diffie_hellman(&alice, &from_bob);
    assert_eq!(shared, ecdh::diffie_hellman(&bob, &alice.public_key()));
    println!("agreed on {} bytes on {}", shared.raw_secret_bytes().len(), K277::NAME);
    Ok(())
}
