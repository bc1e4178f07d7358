//! The traits of `ff` and `group`.

use ecdh::curves::{self, E521, K163, P521};
use ecdh::group::ff::PrimeField;
use ecdh::group::prime::PrimeCurve;
use ecdh::group::{WnafBase, WnafScalar};
use ecdh::tier::{Tier, TierOf};
use ecdh::{Curve, Scalar, ec_binary, ec_prime};
use reference::{BigUint, TestRng, le_bytes};

use crate::support::{KeyPair, Model};

/// The odd prime factors of n − 1, as PARI/GP finds them. They leave out one large factor.
const FACTORS: [(&str, &[u128]); 17] = [
    ("K163", &[3, 7, 89, 163, 1141450141721]),
    ("B163", &[53, 383, 21179]),
    ("K233", &[3, 11, 233, 108642473, 2207506409]),
    ("B233", &[7, 37, 18979, 38113, 202109, 3033517343]),
    ("K283", &[3, 7, 11, 29, 71, 281, 283, 2671, 338407, 22546501513, 192823925599]),
    ("B283", &[3, 5, 1171, 21557, 709278129089, 77278332289855843, 270232628419903655237]),
    ("K409", &[3, 5, 7, 137, 193, 409, 2957, 218513, 884595540581]),
    ("B409", &[5, 19, 5197, 2967389, 373915204316167]),
    ("K571", &[3, 7, 11, 191, 569, 571, 262490161, 101932009944815828969]),
    ("B571", &[337, 322169, 100419406597, 3297795786011]),
    ("Sect163r1", &[3, 5, 11, 741121, 2876777, 37435269743]),
    ("Sect193r1", &[3, 13, 13093, 1697589986603916123127]),
    ("Sect193r2", &[4345632155805272808276901]),
    ("Sect239k1", &[109, 239, 547, 2411, 749461, 4843624739, 23398472880841]),
    ("Curve2251", &[3, 29, 2440763851459225801]),
    ("P521", &[7, 11, 1283, 1458105463]),
    ("E521", &[311, 443, 274641681901431937]),
];

/// The curves on which that large factor is composite.
const NOT_FULLY_FACTORED: [&str; 4] = ["B409", "K571", "B571", "P521"];

fn smallest_primitive_root(model: &Model) -> BigUint {
    let (n, one, order) = (&model.order, BigUint::from(1u8), &model.order - 1u8);
    let (_, odd) = FACTORS.iter().find(|(name, _)| *name == model.name).unwrap();
    let mut factors: Vec<_> = [2].iter().chain(*odd).map(|&p| BigUint::from(p)).collect();
    let mut rest = order.clone();
    for p in &factors {
        assert_eq!(&rest % p, BigUint::ZERO);
        while &rest % p == BigUint::ZERO {
            rest /= p;
        }
    }
    let looks_prime = BigUint::from(3u8).modpow(&(&rest - 1u8), &rest) == one;
    assert_eq!(looks_prime, !NOT_FULLY_FACTORED.contains(&model.name));
    factors.push(rest);
    let passes = |g: &BigUint| factors.iter().all(|p| g.modpow(&(&order / p), n) != one);
    (2..=u8::MAX).map(BigUint::from).find(passes).unwrap()
}

fn value(element: impl PrimeField) -> BigUint {
    BigUint::from_bytes_le(element.to_repr().as_ref())
}

fn from_value<F: PrimeField>(value: &BigUint, model: &Model) -> Option<F> {
    let mut repr = F::Repr::default();
    repr.as_mut().copy_from_slice(&le_bytes(value, model.scalar_bytes()));
    F::from_repr(repr).into()
}

fn check_field<F: PrimeField>(model: &Model) {
    let (n, g) = (&model.order, smallest_primitive_root(model));
    let (s, order) = ((n - 1u8).trailing_zeros().unwrap(), n - 1u8);
    assert_eq!(F::MODULUS, format!("{n:#x}"));
    assert_eq!([F::NUM_BITS, F::CAPACITY, F::S].map(u64::from), [n.bits(), n.bits() - 1, s]);
    assert_eq!(value(F::MULTIPLICATIVE_GENERATOR), g);
    assert_eq!(value(F::ROOT_OF_UNITY), g.modpow(&(&order >> s), n));
    assert_eq!(value(F::DELTA), g.modpow(&(1u32 << s).into(), n));
    assert_eq!(F::ROOT_OF_UNITY * F::ROOT_OF_UNITY_INV, F::ONE);
    assert_eq!(F::TWO_INV.double(), F::ONE);
    assert_eq!((from_value::<F>(&order, model), from_value::<F>(n, model)), (Some(-F::ONE), None));

    let mut rng = TestRng::new(16);
    for x in (0..8).map(|_| F::random(&mut rng)) {
        assert_eq!(x.square().sqrt().unwrap().square(), x.square());
        assert!(bool::from((x.square() * F::MULTIPLICATIVE_GENERATOR).sqrt().is_none()));
        let (is_square, root) = F::sqrt_ratio(&x.cube(), &x);
        assert!(bool::from(is_square) && root.square() == x.square());
    }
}

#[test]
fn scalars_have_the_constants_and_roots_of_a_prime_field() {
    macro_rules! run {
        ($($curve:ident),*) => {$(
            check_field::<Scalar<curves::$curve>>(Model::named(stringify!($curve)));
        )*};
    }
    ecdh::with_all_curves!(run);
}

fn check_group<C: Curve, G: PrimeCurve>() {
    let model = Model::named(C::NAME);
    let pair = KeyPair::of(model);
    let k = from_value(&pair.scalar, model).unwrap();
    let point = G::mul_by_generator(&k);
    assert_eq!(point.to_bytes().as_ref(), model.encode_compressed(&pair.point));
    assert_eq!(&WnafBase::<G, 4>::new(G::generator()) * &WnafScalar::new(&k), point);
    for small in model.small_order_points() {
        let mut repr = G::Repr::default();
        repr.as_mut().copy_from_slice(&model.encode_compressed(&model.add(&pair.point, &small)));
        assert!(bool::from(G::from_bytes(&repr).is_none()));
    }
    TierOf::<C>::supported().next_back().unwrap().scope(group::tests::curve_tests::<G>);
}

#[test]
fn points_pass_the_tests_of_the_group_crate() {
    check_group::<K163, ec_binary::Point<K163>>();
    check_group::<P521, ec_prime::Point<P521>>();
    check_group::<E521, ec_prime::Point<E521>>();
}
