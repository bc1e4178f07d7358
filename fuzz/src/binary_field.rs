//! Sequences of operations in a binary field, on lazily reduced lanes and on single elements.

use arbitrary::Arbitrary;
use ecdh::ec_binary::gf2m::kernel::{Kernel, MAX_LANES};
use ecdh::ec_binary::gf2m::{
    self, Arithmetic, BinaryTier, Field, Lanes, Pentanomial, Tier, Trinomial,
};
use reference::{BigUint, BinaryField, be_bytes};

use crate::recipe::{Number, pick};

const REGISTERS: usize = 4;
const MAX_STEPS: usize = 24;

/// A field, the values of some registers, and what to do with them.
#[derive(Arbitrary, Debug)]
pub struct Input {
    field: u8,
    steps: Vec<Step>,
    values: [[Number; MAX_LANES]; REGISTERS],
}

/// Replaces the register of the first operand.
#[derive(Arbitrary, Clone, Copy, Debug)]
struct Step {
    operation: Operation,
    operands: u8,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Operation {
    Add,
    Mul,
    Square,
    SumOfProducts,
    SquarePlusProduct,
    UnreducedSum,
    SquareN(u16),
    Sqrt,
    HalfTrace,
    Invert,
    AddTrace,
}

impl Input {
    /// Panics if a tier differs from the model.
    pub fn check(&self) {
        // The fields of the curves, the smallest, and one whose second exponent is nearly m.
        let mut fields: Vec<fn(&Self)> =
            vec![check::<Trinomial<7, 1, 1>>, check::<Pentanomial<163, 160, 157, 156, 2>>];
        harness::for_each_curve!(C in binary { fields.push(check::<<C as harness::BuiltIn>::Field>) });
        pick(&fields, self.field)(self);
    }

    fn run<T: Clone>(
        &self,
        mut registers: [T; REGISTERS],
        apply: impl Fn(Operation, [T; 4]) -> T,
    ) -> [T; REGISTERS] {
        for step in self.steps.iter().take(MAX_STEPS) {
            let register = |i: usize| usize::from(step.operands >> (2 * i)) % REGISTERS;
            registers[register(0)] =
                apply(step.operation, std::array::from_fn(|i| registers[register(i)].clone()));
        }
        registers
    }
}

fn check<F: Field>(input: &Input) {
    let model = BinaryField::new(&[&[F::MODULUS.degree], F::MODULUS.taps].concat());
    let element = |value: &BigUint| F::from_slice(&be_bytes(value, F::BYTES)).expect("an element");
    let lanes: [_; MAX_LANES] = std::array::from_fn(|lane| {
        let start = input.values.each_ref().map(|values| values[lane].below(&model.size()));
        let end =
            input.run(start.clone(), |operation, operands| on_model(&model, operation, operands));
        [start, end].map(|registers| registers.each_ref().map(element))
    });
    for tier in BinaryTier::supported() {
        tier.scope(|| {
            assert_eq!(input.run(lanes[0][0], on_elements), lanes[0][1], "elements on {tier}");
            gf2m::dispatch!(|kernel| check_lanes(kernel, input, &lanes));
        });
    }
}

/// `lanes` holds the registers of each lane at the start and at the end.
fn check_lanes<F: Field, K: Kernel>(kernel: K, input: &Input, lanes: &[[[F; REGISTERS]; 2]]) {
    let start = std::array::from_fn(|i| Lanes::build(kernel, |lane| lanes[lane][0][i]));
    let end = input.run(start, |operation, operands| {
        kernel.run(
            #[inline(always)]
            || on_lanes(operation, operands),
        )
    });
    for lane in 0..K::LANES {
        assert_eq!(end.map(|value| value.lane(lane)), lanes[lane][1], "lane {lane} on {}", K::TIER);
    }
}

fn on_model(f: &BinaryField, operation: Operation, [a, b, c, d]: [BigUint; 4]) -> BigUint {
    match operation {
        Operation::Add => a ^ b,
        Operation::Mul => f.mul(&a, &b),
        Operation::Square => f.square(&a),
        Operation::SumOfProducts => f.mul(&a, &b) ^ f.mul(&c, &d),
        Operation::SquarePlusProduct => f.square(&a) ^ f.mul(&c, &d),
        Operation::UnreducedSum => f.mul(&a, &b) ^ f.mul(&b, &c) ^ f.square(&d),
        Operation::SquareN(times) => f.multi_square(&a, usize::from(times) % f.degree()),
        Operation::Sqrt => f.sqrt(&a),
        Operation::HalfTrace => f.half_trace(&a),
        Operation::Invert => f.invert(&a),
        Operation::AddTrace => a ^ BigUint::from(f.trace(&b)),
    }
}

fn on_elements<F: Field>(operation: Operation, [a, b, c, d]: [F; 4]) -> F {
    match operation {
        Operation::Add => a + b,
        Operation::Mul => a.mul_pair(c, b).1,
        Operation::Square => a.square(),
        Operation::SumOfProducts => F::sum_of_products(a, b, c, d),
        Operation::SquarePlusProduct => F::square_plus_product(a, c, d),
        Operation::UnreducedSum => {
            (a.mul_unreduced(b) + b.mul_unreduced(c) + d.mul_unreduced(d)).reduce()
        }
        Operation::SquareN(times) => a.square_n(times.into()),
        Operation::Sqrt => a.sqrt(),
        Operation::HalfTrace => a.half_trace(),
        Operation::Invert => {
            let mut all = [b, a, c];
            F::invert_all(&mut all);
            all[1]
        }
        Operation::AddTrace => a + F::conditional_select(&F::ZERO, &F::ONE, b.trace()),
    }
}

#[inline(always)]
fn on_lanes<F: Field, K: Kernel>(operation: Operation, operands: [Lanes<F, K>; 4]) -> Lanes<F, K> {
    let ([a, b, c, d], all) = (operands, &[0, 1, 2, 3][..K::LANES]);
    match operation {
        Operation::Add => a + b,
        Operation::Mul => a * b,
        Operation::Square => a.square(),
        Operation::SumOfProducts => Lanes::sum_of_products(a, b, c, d),
        Operation::SquarePlusProduct => Lanes::square_plus_product(a, c, d),
        Operation::UnreducedSum => (a.mul_wide(b) + b.mul_wide(c) + d.square_wide()).reduce(),
        Operation::SquareN(times) => a.square_n_in(times.into(), all),
        Operation::HalfTrace => a.half_trace_in(all),
        Operation::Invert if all.iter().all(|&lane| a.lane(lane) != F::ZERO) => a.invert_nonzero(),
        _ => Lanes::build(a.kernel(), |lane| {
            on_elements(operation, operands.map(|value| value.lane(lane)))
        }),
    }
}
