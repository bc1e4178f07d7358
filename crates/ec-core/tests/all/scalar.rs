use ec_binary::curves::*;
use ec_core::{Curve, Error, Scalar};
use ec_prime::curves::{E521, P521};
use reference::{BigUint, TestRng, be_bytes};

fn number<C: Curve>(k: Scalar<C>) -> BigUint {
    BigUint::from_bytes_be(&k.to_bytes())
}

fn check<C: Curve>() {
    let (model, mut rng) = (reference::Curve::named(C::NAME), TestRng::new(1));
    let (n, width) = (&model.order, model.scalar_bytes());
    let powers =
        (0..n.bits()).step_by(28).chain([1, n.bits() - 1]).map(|i| BigUint::from(1u8) << i);
    let mut values: Vec<_> = powers.flat_map(|power| [n - &power, &power - 1u8, power]).collect();
    values.extend((0..30).map(|_| rng.below(n)));
    let scalar = |value: &BigUint| Scalar::<C>::from_slice(&be_bytes(value, width)).unwrap();

    for a in &values {
        let x = scalar(a);
        assert_eq!(number(-x), (n - a) % n, "{}", C::NAME);
        assert_eq!(number(x.half()) * 2u8 % n, *a);
        assert!(number(x.half()) < *n);
        assert_eq!(x.invert().into_option().map(number), a.modinv(n));
        assert_eq!(x.invert_vartime().map(number), a.modinv(n));
        for b in &values {
            let y = scalar(b);
            assert_eq!([x + y, x - y, x * y].map(number), [a + b, a + n - b, a * b].map(|v| v % n));
        }
    }

    let multiples = [1u64, 2, 255, 1 << 56, u64::MAX].map(|factor| n * factor);
    let near_multiples = multiples.iter().flat_map(|m| [m - 1u8, m.clone(), m + 1u8]);
    let any_length = (0..160).flat_map(|len| [vec![0xff; len], rng.bytes(len)]);
    for bytes in near_multiples.map(|value| value.to_bytes_be()).chain(any_length) {
        assert_eq!(
            number(Scalar::<C>::from_bytes_mod_order(&bytes)),
            BigUint::from_bytes_be(&bytes) % n
        );
    }

    let (curve, found) = (C::NAME, width + 1);
    assert_eq!(
        Scalar::<C>::from_slice(&be_bytes(n, width)),
        Err(Error::ScalarOutOfRange { curve })
    );
    assert_eq!(
        Scalar::<C>::from_slice(&vec![0; found]),
        Err(Error::ScalarLength { curve, expected: width, found })
    );
}

#[test]
fn arithmetic_on_every_curve() {
    let checks = [
        check::<K163>,
        check::<B163>,
        check::<K233>,
        check::<B233>,
        check::<K283>,
        check::<B283>,
        check::<K409>,
        check::<B409>,
        check::<K571>,
        check::<B571>,
        check::<Sect163r1>,
        check::<Sect193r1>,
        check::<Sect193r2>,
        check::<Sect239k1>,
        check::<Curve2251>,
        check::<P521>,
        check::<E521>,
    ];
    assert_eq!(checks.len(), reference::Curve::all().len());
    checks.iter().for_each(|check| check());
}
