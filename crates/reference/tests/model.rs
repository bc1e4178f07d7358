//! The model against published values and the laws of fields and groups.

use reference::{BigUint, BinaryField, Curve, Point, TestRng, hex};

#[test]
fn the_aes_field_matches_fips_197() {
    let field = BinaryField::new(&[8, 4, 3, 1, 0]);
    assert_eq!(field.mul(&hex("57"), &hex("83")), hex("c1"));
    assert_eq!(field.invert(&hex("53")), hex("ca"));
}

#[test]
fn binary_fields_obey_their_laws() {
    let mut rng = TestRng::new(1);
    for exponents in [&[7, 6, 0][..], &[239, 158, 0], &[571, 10, 5, 2, 0]] {
        let f = BinaryField::new(exponents);
        for a in f.edge_values().into_iter().chain([f.random(&mut rng)]) {
            assert_eq!(f.square(&a), f.mul(&a, &a));
            assert_eq!(f.square(&f.sqrt(&a)), a);
            assert_eq!(f.div(&f.square(&a), &a), a);
            let t = f.half_trace(&a);
            assert_eq!(f.square(&t) ^ t, BigUint::from(f.trace(&a)) ^ a);
        }
    }
}

#[test]
fn published_generators_have_the_published_order() {
    assert_eq!(Curve::all().len(), 17);
    for curve in Curve::all() {
        assert!(curve.in_subgroup(&curve.generator), "{}", curve.name);
        let small = curve.small_order_points();
        assert_eq!(small.len() as u32, curve.cofactor - 1, "{}", curve.name);
        for point in &small {
            assert_eq!(curve.mul(point, &curve.cofactor.into()), curve.identity());
        }
        for point in small.iter().chain([&curve.generator]) {
            for encode in [Curve::encode, Curve::encode_compressed, Curve::encode_hybrid] {
                assert_eq!(curve.decode(&encode(curve, point)).as_ref(), Some(point));
            }
        }
    }
}

#[test]
fn compressed_generators_match_sec_2() {
    for (name, start) in [("K163", [3, 2]), ("K233", [2, 1]), ("P521", [2, 0])] {
        let curve = Curve::named(name);
        assert_eq!(curve.encode_compressed(&curve.generator)[..2], start);
    }
}

#[test]
fn tiny_koblitz_curves_have_the_orders_of_the_lucas_sequence() {
    for (exponents, a, order, cofactor) in [(&[7, 1, 0], 1, 71u32, 2), (&[7, 1, 0], 0, 29, 4)] {
        let curve = Curve::tiny(exponents, a, 1).unwrap();
        assert_eq!((&curve.order, curve.cofactor), (&order.into(), cofactor));
        assert_eq!(curve.mul_base(&curve.order), Point::Infinity);
        let inside = curve.points().into_iter().filter(|p| curve.in_subgroup(p));
        assert_eq!(inside.count(), curve.subgroup_points().len());
    }
}
