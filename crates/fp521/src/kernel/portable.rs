//! The kernels with one lane, in ordinary registers.

use ec_core::barrier;

use super::limbs58::{self, LIMBS, Limbs, RADIX, SLACK};
use super::toeplitz::{array, settle};
use super::{Bounds, Kernel, Lookup, Tables, limbs29, sealed};
use crate::{Element, Integer, PrimeTier};

/// One lane on any CPU, with a 64-bit multiplier if `WIDE` and a 32-bit one otherwise.
#[derive(Clone, Copy, Debug, Default)]
pub struct Portable<const WIDE: bool>;

/// Products of 18 limbs of 29 bits.
pub type Limbs32 = Portable<false>;
/// Products of 9 limbs of 58 bits.
pub type Limbs64 = Portable<true>;
/// The one-lane kernel that suits the target, on which [`Element`] runs.
pub type Native = Portable<{ cfg!(target_pointer_width = "64") }>;

impl<const WIDE: bool> Portable<WIDE> {
    #[inline(never)]
    fn product<const SUBTRACT: bool>(a: &Limbs, b: &Limbs, c: &Limbs) -> Limbs {
        let c = SUBTRACT.then_some(c);
        if WIDE { limbs58::mul(a, b, c) } else { limbs29::mul(a, b, c) }
    }

    #[inline(never)]
    fn own_product<const SUBTRACT: bool>(a: &Limbs, c: &Limbs) -> Limbs {
        let c = SUBTRACT.then_some(c);
        if WIDE { limbs58::square(a, c) } else { limbs29::square(a, c) }
    }
}

/// Has `limbs` read word by word. A vector load would wait until the stores of its words retire.
#[inline(always)]
fn in_words(limbs: Limbs) -> Limbs {
    array(|i| settle(limbs[i]))
}

impl<const WIDE: bool> sealed::Sealed for Portable<WIDE> {}

impl<const WIDE: bool> Kernel for Portable<WIDE> {
    type Register = i64;
    type Limbs = Limbs;
    type Words = u64;
    type Mask = i64;

    const TIER: PrimeTier = if WIDE { PrimeTier::Limbs64 } else { PrimeTier::Limbs32 };
    const LANES: usize = 1;
    const BOUNDS: Bounds = Bounds { negative: 1, left: 5, right: 15, product: 32, square: 5 };
    const REGISTERS: usize = LIMBS;
    const ZERO: Limbs = [0; LIMBS];

    #[inline(never)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn words(self, mut word: impl FnMut(usize) -> u64) -> u64 {
        word(0)
    }

    #[inline(always)]
    fn equal(self, words: u64, value: u64) -> i64 {
        barrier::zero_mask(words ^ value) as i64
    }

    #[inline(always)]
    fn select(self, a: i64, b: i64, mask: i64) -> i64 {
        a ^ ((a ^ b) & mask)
    }

    #[inline(always)]
    fn blend(self, a: i64, b: i64, lanes: u8) -> i64 {
        if lanes & 1 == 1 { b } else { a }
    }

    #[inline(always)]
    fn permute(self, a: i64, _: impl Fn(usize) -> usize) -> i64 {
        a
    }

    #[inline(always)]
    fn add(self, a: i64, b: i64) -> i64 {
        settle(a + b)
    }

    #[inline(always)]
    fn sub(self, _: usize, a: i64, b: i64) -> i64 {
        settle(a - b)
    }

    #[inline(always)]
    fn reduce(self, a: &Limbs) -> Limbs {
        limbs58::reduce(a)
    }

    #[inline(always)]
    fn mul(self, a: &Limbs, b: &Limbs, c: Option<&Limbs>) -> Limbs {
        in_words(match c {
            Some(c) => Self::product::<true>(a, b, c),
            None => Self::product::<false>(a, b, a),
        })
    }

    #[inline(always)]
    fn square(self, a: &Limbs, c: Option<&Limbs>) -> Limbs {
        in_words(match c {
            Some(c) => Self::own_product::<true>(a, c),
            None => Self::own_product::<false>(a, a),
        })
    }

    #[inline(always)]
    fn unpack(self, words: &[u64; Integer::WORDS]) -> Limbs {
        limbs58::unpack(&Integer(*words))
    }

    #[inline(always)]
    fn lane(self, a: &Limbs, _: usize) -> Element {
        Element(limbs58::reduce(a))
    }

    fn extreme(self, size: u32, pattern: u32) -> Limbs {
        array(|i| {
            let sign = 2 * i64::from(pattern >> i & 1) - 1;
            sign * i64::from(size) * (RADIX.mask(i) + SLACK)
        })
    }
}

impl<const WIDE: bool> Lookup for Portable<WIDE> {
    #[inline(always)]
    fn lookup(self, tables: Tables<'_>, index: u64) -> [u64; Integer::WORDS] {
        // Masks in memory let the compiler scan with whatever vectors the target has.
        let mut masks = [[0; 8]; 4];
        for (i, mask) in masks.as_flattened_mut()[..tables.entries].iter_mut().enumerate() {
            *mask = self.equal(index, i as u64) as u64;
        }
        let mut words = [0; Integer::WORDS];
        for (i, word) in words.iter_mut().enumerate() {
            for (block, masks) in tables.row(0, i).iter().zip(&masks) {
                *word |= block.0.iter().zip(masks).fold(0, |any, (entry, mask)| any | entry & mask);
            }
        }
        words
    }
}
