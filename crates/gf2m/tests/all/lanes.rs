//! A different value in each lane, reduced only as far as products leave it.

use gf2m::kernel::{Kernel, MAX_LANES, Portable};
use gf2m::{Arithmetic, Field, Lanes, dispatch};
use reference::{BigUint, TestRng, from_limbs};

use crate::{element, model, on_each_tier};

type Words = [u64; 10];

pub(crate) fn check<F: Field>() {
    let (model, mut rng) = (model::<F>(), TestRng::new(1));
    let value = |words: &Words| model.reduce(&from_limbs(&words[..F::MODULUS.words()]));
    // A form of zero other than 0.
    let padded_modulus = reference::limbs(&(model.modulus() << (F::MODULUS.padding() - 1)));
    for round in 0..3 {
        // The spare word of an odd length is filled too: nothing may read it.
        let mut operands = [[[u64::MAX; 10]; MAX_LANES]; 2];
        if round > 0 {
            operands.as_flattened_mut().as_flattened_mut().fill_with(|| rng.word());
            operands[0][round - 1] = padded_modulus;
        }
        let expected = [0, 1, 2, 3].map(|lane| {
            let (a, b) = (value(&operands[0][lane]), value(&operands[1][lane]));
            let results = [
                model.mul(&a, &b),
                model.square(&a),
                model.sqrt(&a),
                model.multi_square(&a, F::MODULUS.degree / 2),
                model.half_trace(&a),
                model.invert(&b),
                if a == BigUint::ZERO { b } else { a },
            ];
            results.map(|result| element::<F>(&result))
        });
        let compare = |found: Vec<[F; 7]>| assert_eq!(found, expected[..found.len()]);
        on_each_tier(|| compare(dispatch!(|kernel| results(kernel, &operands))));
        compare(results(Portable::<4>, &operands));
    }
}

#[inline(always)]
fn results<F: Field, K: Kernel>(kernel: K, operands: &[[Words; MAX_LANES]; 2]) -> Vec<[F; 7]> {
    let [a, b] = operands.map(|words| {
        Lanes::<F, K>::from_fn(kernel, |i| kernel.build(|lane| words[lane].as_chunks().0[i]))
    });
    let all = &[0, 1, 2, 3][..K::LANES];
    let results = [
        a * b,
        a.square(),
        a.sqrt(),
        a.square_n_in(F::MODULUS.degree / 2, all),
        a.half_trace_in(all),
        b.invert_nonzero(),
        a.select(b, a.is_zero()),
    ];
    all.iter().map(|&lane| results.map(|result| result.lane(lane))).collect()
}
