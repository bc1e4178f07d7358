//! Both curves on every tier, against the reference model.

mod batch;
mod encoding;

mod methods;
mod multiply;
mod points;

use std::sync::LazyLock;

use ec_prime::{AffinePoint, CurvePoint, Element, PrimeCurve, PrimeTier, Scalar, Tier};
use reference::{BigUint, Curve as Model, Point as ModelPoint, TestRng, be_bytes};

/// Makes a test for each curve of each generic function.
macro_rules! on_both_curves {
    ($($test:ident),* $(,)?) => {
        $(mod $test {
            #[test]
            fn p521() {
                super::$test::<ec_prime::curves::P521>();
            }

            #[test]
            fn e521() {
                super::$test::<ec_prime::curves::E521>();
            }
        })*
    };
}
use on_both_curves;

fn on_every_tier(test: impl Fn(PrimeTier)) {
    for tier in PrimeTier::supported() {
        tier.scope(|| {
            assert_eq!(PrimeTier::current(), tier);
            test(tier);
        });
    }
}

fn model<C: PrimeCurve>() -> &'static Model {
    Model::named(C::NAME)
}

fn element(value: &BigUint) -> Element {
    Element::from_slice(&be_bytes(value, 66)).unwrap()
}

fn scalar<C: PrimeCurve>(k: &BigUint) -> Scalar<C> {
    Scalar::from_slice(&model::<C>().encode_scalar(k)).unwrap()
}

fn affine<C: PrimeCurve>(point: &ModelPoint) -> AffinePoint<C> {
    if *point == model::<C>().identity() {
        return AffinePoint::IDENTITY;
    }
    let affine = AffinePoint::from_coordinates(element(point.x()), element(point.y())).unwrap();
    assert_eq!(*affine.to_bytes(), model::<C>().encode(point));
    affine
}

/// A scalar and its product.
type Case<C> = (Scalar<C>, AffinePoint<C>);

/// A point's multiples by the scalars that test special cases, from the model.
struct Multiples {
    point: ModelPoint,
    cases: Vec<(BigUint, ModelPoint)>,
}

impl Multiples {
    fn new(curve: &Model, point: ModelPoint) -> Self {
        let (n, mut rng) = (&curve.order, TestRng::new(7));
        // The model is slow, so all multiples are sums from one chain of doublings.
        let powers: Vec<_> = std::iter::successors(Some(point.clone()), |p| Some(curve.double(p)))
            .take(521)
            .collect();
        let power =
            |exponent: usize| ((BigUint::from(1u8) << exponent) % n, powers[exponent].clone());
        let add = |(k, p): &(BigUint, _), (l, q): &(BigUint, _)| ((k + l) % n, curve.add(p, q));
        let steps = |step: (BigUint, ModelPoint), count| {
            std::iter::successors(Some(step.clone()), |last| Some(add(last, &step)))
                .take(count)
                .collect::<Vec<_>>()
        };
        // A ladder fails near 0. The last addition of a window doubles for twice a digit, and that of
        // a comb for twice a top digit's weight. E-521 first divides its scalar by 4.
        let shift = curve.cofactor.ilog2() as usize;
        let mut cases = steps(power(0), 4);
        cases.extend(steps(power(1 + shift), 32));
        cases.extend(steps(power(517 + shift), 32));
        cases.extend([260, 518, 520].map(|exponent| add(&power(exponent), &power(0))));
        let k = curve.random_scalar(&mut rng);
        let random = (k.clone(), curve.mul(&point, &k));
        cases.extend(steps(random, 8));
        let negatives: Vec<_> = cases.iter().map(|(k, p)| (n - k, curve.neg(p))).collect();
        cases.extend(negatives);
        cases.push((BigUint::ZERO, curve.identity()));
        Self { point, cases }
    }

    /// The multiples of G, and those of another point.
    fn of<C: PrimeCurve>() -> &'static [Self; 2] {
        fn both(name: &str) -> [Multiples; 2] {
            let curve = Model::named(name);
            [curve.generator.clone(), curve.random_point(&mut TestRng::new(3))]
                .map(|p| Multiples::new(curve, p))
        }
        static P521: LazyLock<[Multiples; 2]> = LazyLock::new(|| both("P521"));
        static E521: LazyLock<[Multiples; 2]> = LazyLock::new(|| both("E521"));
        if C::NAME == "P521" { &P521 } else { &E521 }
    }

    fn convert<C: PrimeCurve>(&self) -> (AffinePoint<C>, Vec<Case<C>>) {
        (affine(&self.point), self.cases.iter().map(|(k, p)| (scalar(k), affine(p))).collect())
    }
}
