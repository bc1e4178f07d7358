use ec_prime::Point;
use reference::from_limbs;

use super::*;

on_both_curves!(parameters, group_law, normalization);

fn parameters<C: PrimeCurve>() {
    let curve = model::<C>();
    assert_eq!(from_limbs(&C::ORDER.0), curve.order);
    assert_eq!(
        (C::SEC_NAME, C::OID, u32::from(C::COFACTOR)),
        (curve.sec_name, curve.oid, curve.cofactor)
    );
    assert_eq!(AffinePoint::<C>::GENERATOR, affine(&curve.generator));
    assert_eq!(Point::<C>::GENERATOR.to_affine(), affine(&curve.generator));
}

fn group_law<C: PrimeCurve>() {
    let (curve, mut rng) = (model::<C>(), TestRng::new(1));
    let [p, q] = [(); 2].map(|()| curve.random_point(&mut rng));
    let points = [curve.identity(), curve.neg(&p), curve.double(&p), p, q];
    // The detour gives a z other than 1.
    let projective = |p| Point::GENERATOR + Point::from(affine::<C>(p)) - Point::GENERATOR;
    for p in &points {
        assert_eq!(projective(p).double().to_affine(), affine(&curve.double(p)));
        assert_eq!(-affine::<C>(p), affine(&curve.neg(p)));
        assert_eq!(bool::from(projective(p).is_identity()), *p == curve.identity());
        for q in &points {
            assert_eq!((projective(p) + projective(q)).to_affine(), affine(&curve.add(p, q)));
            assert_eq!((projective(p) - projective(q)).to_affine(), affine(&curve.sub(p, q)));
            assert_eq!(projective(p) == Point::from(affine::<C>(q)), p == q);
        }
    }
}

fn normalization<C: PrimeCurve>() {
    let (_, cases) = Multiples::of::<C>()[0].convert::<C>();
    let (points, expected): (Vec<_>, Vec<_>) =
        cases.iter().rev().map(|(k, p)| (Point::mul_base(k), *p)).unzip();
    let mut found = vec![AffinePoint::GENERATOR; points.len()];
    Point::batch_to_affine(&points, &mut found);
    assert_eq!(found, expected);
}
