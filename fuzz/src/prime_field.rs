//! Sequences of operations modulo 2^521 − 1, with limbs pushed to their bounds.

use arbitrary::Arbitrary;
use ecdh::ec_prime::fp521::kernel::{Bounds, MAX_LANES};
use ecdh::ec_prime::fp521::{self, Element, Kernel, Lanes, PrimeTier, Tier};
use reference::{BigUint, PrimeField, be_bytes};

use crate::recipe::Number;

const REGISTERS: usize = 4;
const MAX_STEPS: usize = 24;

/// The values of some registers, and what to do with them.
#[derive(Arbitrary, Debug)]
pub struct Input {
    steps: Vec<Step>,
    values: [Number; MAX_LANES],
}

/// Replaces the register of the first operand.
#[derive(Arbitrary, Clone, Copy, Debug)]
struct Step {
    operation: Operation,
    operands: u8,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Operation {
    /// Every limb at one end of its range.
    Extreme {
        size: u8,
        pattern: u32,
    },
    Add,
    Sub,
    Mul,
    MulSub,
    Square,
    SquareSub,
    Reduce,
}

impl Input {
    /// Panics if a tier differs from the model.
    pub fn check(&self) {
        let values = self.values.each_ref().map(|value| value.below(PrimeField.modulus()));
        for tier in PrimeTier::supported() {
            tier.scope(|| {
                check_elements(&values[0], &values[1]);
                fp521::dispatch!(|kernel| self.check_lanes(kernel, &values));
                fp521::dispatch!(
                    quad | kernel | self.check_lanes(kernel, &values),
                    single | _kernel | ()
                );
            });
        }
    }

    fn check_lanes<K: Kernel>(&self, kernel: K, values: &[BigUint]) {
        let start = |i| Lanes::from_fn(kernel, |lane| element(&values[(lane + i) % MAX_LANES]));
        let mut registers: [_; REGISTERS] = std::array::from_fn(|i| Sized(start(i), 1));
        for &Step { operation, operands } in self.steps.iter().take(MAX_STEPS) {
            let register = |i: usize| usize::from(operands >> (2 * i)) % REGISTERS;
            let operands: [_; 3] = std::array::from_fn(|i| registers[register(i)]);
            let result = kernel.run(
                #[inline(always)]
                || on_lanes(operation, operands),
            );
            for lane in 0..K::LANES {
                let operands = operands.map(|Sized(lanes, _)| number(lanes.lane(lane)));
                if let Some(expected) = on_model(operation, operands) {
                    assert_eq!(
                        number(result.0.lane(lane)),
                        expected,
                        "{operation:?} on {kernel:?}"
                    );
                }
            }
            registers[register(0)] = result;
        }
    }
}

/// A value with its size, which is what operations have bounds on.
#[derive(Clone, Copy)]
struct Sized<K: Kernel>(Lanes<K>, u32);

impl<K: Kernel> Sized<K> {
    /// The value, reduced only if its size is above `most`.
    #[inline(always)]
    fn within(self, most: u32) -> Self {
        if self.1 <= most { self } else { Self(self.0.reduce(), 1) }
    }
}

#[inline(always)]
fn on_lanes<K: Kernel>(operation: Operation, [a, b, c]: [Sized<K>; 3]) -> Sized<K> {
    let bounds = K::BOUNDS;
    match operation {
        Operation::Extreme { size, pattern } => {
            let size = 1 + u32::from(size) % Bounds::MAX;
            Sized(Lanes::extreme(a.0.kernel(), size, pattern), size)
        }
        Operation::Add => {
            let a = a.within(Bounds::MAX - 1);
            let b = b.within(Bounds::MAX - a.1);
            Sized(a.0 + b.0, a.1 + b.1)
        }
        Operation::Sub => {
            let a = a.within(Bounds::MAX - bounds.negative);
            Sized(a.0 - b.within(1).0, a.1 + bounds.negative)
        }
        Operation::Mul | Operation::MulSub => {
            let Sized(a, size) = a.within(bounds.left);
            let b = b.within(bounds.right.min(bounds.product / size)).0;
            Sized(if let Operation::Mul = operation { a.mul(&b) } else { a.mul_sub(&b, &c.0) }, 1)
        }
        Operation::Square => Sized(a.within(bounds.square).0.square(), 1),
        Operation::SquareSub => Sized(a.within(bounds.square).0.square_sub(&c.0), 1),
        Operation::Reduce => a.within(0),
    }
}

fn on_model(operation: Operation, [a, b, c]: [BigUint; 3]) -> Option<BigUint> {
    let f = PrimeField;
    Some(match operation {
        Operation::Extreme { .. } => return None,
        Operation::Add => f.add(&a, &b),
        Operation::Sub => f.sub(&a, &b),
        Operation::Mul => f.mul(&a, &b),
        Operation::MulSub => f.sub(&(a * b), &c),
        Operation::Square => f.square(&a),
        Operation::SquareSub => f.sub(&(&a * &a), &c),
        Operation::Reduce => a,
    })
}

fn check_elements(a: &BigUint, b: &BigUint) {
    let (f, x, y) = (PrimeField, element(a), element(b));
    assert_eq!([number(x), number(x + y), number(x - y)], [a.clone(), f.add(a, b), f.sub(a, b)]);
    assert_eq!(number((x * y).square().half().double()), f.square(&f.mul(a, b)));
    assert_eq!(f.mul(&number(x.invert_or_zero()), a), (*a != BigUint::ZERO).into());
    // p is 3 mod 4, so exactly one of a and −a is a square, unless it is zero.
    let roots =
        [x, -x].map(|x| x.sqrt().into_option().inspect(|root| assert_eq!(root.square(), x)));
    assert_eq!(roots.iter().flatten().count(), 1 + usize::from(*a == BigUint::ZERO));
    assert_eq!(bool::from(x.is_square()), roots[0].is_some());
}

fn element(value: &BigUint) -> Element {
    Element::from_slice(&be_bytes(value, Element::BYTES)).expect("an element")
}

fn number(element: Element) -> BigUint {
    BigUint::from_bytes_be(&element.to_bytes())
}
