use ec_core::Integer;
use ec_core::safegcd::Inverter;
use reference::{BigUint, TestRng, from_limbs, limbs};

/// Checks both inverses and the Jacobi symbol modulo a `prime`.
fn check(prime: &BigUint, values: impl Iterator<Item = BigUint>) {
    let inverter = Inverter::new(&Integer(limbs(prime)));
    for value in values {
        let (integer, inverse) = (Integer(limbs(&value)), value.modinv(prime).unwrap_or_default());
        assert_eq!(from_limbs(&inverter.invert(&integer).0), inverse, "{value} mod {prime}");
        assert_eq!(from_limbs(&inverter.invert_vartime(&integer).0), inverse);
        if value != BigUint::ZERO {
            let is_square = value.modpow(&(prime >> 1), prime) == BigUint::from(1u8);
            assert_eq!(
                inverter.is_jacobi_negative(&integer) == 0,
                is_square,
                "{value} mod {prime}"
            );
        }
    }
}

#[test]
fn every_value_modulo_small_primes() {
    for prime in (3..600u32).filter(|p| (2..*p).all(|factor| p % factor != 0)) {
        check(&prime.into(), (0..prime).map(BigUint::from));
    }
}

#[test]
fn primes_around_the_limb_boundaries() {
    let mut rng = TestRng::new(1);
    for bits in [59, 60, 61, 64, 119, 120, 121, 240, 300, 540, 541, 576] {
        let passes_fermat = |n: &BigUint| BigUint::from(3u8).modpow(n, n) == BigUint::from(3u8);
        let mut candidates = (1u32..).step_by(2).map(|gap| (BigUint::from(1u8) << bits) - gap);
        let prime = candidates.find(passes_fermat).unwrap();
        let edges = [BigUint::ZERO, 1u8.into(), 2u8.into(), &prime >> 1, &prime - 1u8];
        check(&prime, edges.into_iter().chain((0..100).map(|_| rng.below(&prime))));
    }
}
