//! Single elements.

use gf2m::{Error, Field};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use reference::{BigUint, BinaryField, be_bytes, from_limbs};

use crate::{element, model, on_each_tier};

pub(crate) fn check<F: Field>() {
    let model = model::<F>();
    let edges = model.edge_values();
    let ones = model.size() - 1u8;
    for (a, b) in edges.iter().zip(edges.iter().rev()) {
        operations::<F>(&model, [a, b, &ones]);
    }

    // Runs of zeros and ones reach carries and folds that uniform words seldom do.
    let word = prop_oneof![any::<u64>(), any::<u64>(), Just(0), Just(u64::MAX)];
    let value = prop::array::uniform9(word).prop_map(|words| from_limbs(&words) & &ones);
    let config = Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&prop::array::uniform3(value), |values| {
        operations::<F>(&model, values.each_ref());
        Ok(())
    });
    outcome.expect("every case agrees with the model");

    // More than one chunk, with zeros among them.
    let values: Vec<_> = edges.iter().cycle().take(70).collect();
    let inverses: Vec<F> = values.iter().map(|value| element(&model.invert(value))).collect();
    on_each_tier(|| {
        let mut elements: Vec<F> = values.iter().map(|value| element(value)).collect();
        F::invert_all(&mut elements);
        assert_eq!(elements, inverses);
    });

    let (expected, found) = (F::BYTES, F::BYTES + 1);
    assert_eq!(F::from_slice(&vec![0; found]), Err(Error::ElementLength { expected, found }));
    assert_eq!(F::from_slice(&be_bytes(&model.size(), expected)), Err(Error::CoordinateOutOfRange));
}

fn operations<F: Field>(model: &BinaryField, [a, b, c]: [&BigUint; 3]) {
    let [x, y, z] = [a, b, c].map(element::<F>);
    let (ab, ac, aa) = (model.mul(a, b), model.mul(a, c), model.square(a));
    // Enough squarings for every matrix, and a few more.
    let times = F::MODULUS.degree - 2;
    let expected = [
        model.add(a, b),
        ab.clone(),
        aa.clone(),
        model.add(&ab, &model.square(c)),
        model.add(&aa, &model.mul(b, c)),
        ac.clone(),
        model.add(&ab, &ac),
        model.sqrt(a),
        model.multi_square(a, times),
        model.half_trace(a),
        model.invert(a),
    ]
    .map(|value| element::<F>(&value));
    let wide = BinaryField::mul_unreduced(a, b);
    on_each_tier(|| {
        let found = [
            x + y,
            x * y,
            x.square(),
            F::sum_of_products(x, y, z, z),
            F::square_plus_product(x, y, z),
            x.mul_pair(y, z).1,
            (x.mul_unreduced(y) + x.mul_unreduced(z)).reduce(),
            x.sqrt(),
            x.square_n(times),
            x.half_trace(),
            x.invert_or_zero(),
        ];
        assert_eq!(found, expected, "{x:?}, {y:?}, {z:?}");
        assert_eq!(from_limbs(x.mul_unreduced(y).as_words()), wide);
    });
    assert_eq!(bool::from(x.trace()), model.trace(a));
    assert_eq!(bool::from(x.invert().is_none()), *a == BigUint::ZERO);
    assert_eq!(x == y, a == b);
    assert_eq!([0, 1].map(|choice| F::conditional_select(&x, &y, choice.into())), [x, y]);
    assert_eq!(*x.to_bytes(), be_bytes(a, F::BYTES));
    assert_eq!(F::from_slice(&be_bytes(a, F::BYTES)), Ok(x));
}
