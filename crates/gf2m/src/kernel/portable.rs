//! The kernel for any target, on integer multiplication.

use ec_core::barrier;

use super::{Kernel, MAX_LANES};
use crate::BinaryTier;

/// Plain Rust. The portable tier has one lane; two and four run the vector tiers' schedules on
/// any CPU.
#[derive(Clone, Copy, Debug)]
pub struct Portable<const LANES: usize>;

/// Every fourth bit.
const SPARSE: u64 = 0x1111_1111_1111_1111;

/// A carry-less product from integer products of operands that keep every fourth bit, so that
/// carries land in the holes between them.
#[inline(never)]
fn clmul(a: u64, b: u64) -> [u64; 2] {
    // A hole holds a count up to 15, so `a` may have only 15 bits of each class.
    let (bulk, nibble) = (a & !15, a & 15);
    let mut product = 0;
    for class in 0..4 {
        let mut sum = 0;
        for i in 0..4 {
            sum ^= u128::from(bulk & SPARSE << i) * u128::from(b & SPARSE << ((class + 4 - i) % 4));
        }
        product ^= sum & (u128::from(SPARSE) << 64 | u128::from(SPARSE)) << class;
        // Copies of a nibble that lie four bits apart do not overlap.
        product ^= u128::from(nibble) * u128::from(b & SPARSE << class);
    }
    [product as u64, (product >> 64) as u64]
}

/// The carry-less square: a zero after each bit.
#[inline(always)]
fn spread(half: u32) -> u64 {
    let word = u64::from(half);
    let word = (word | word << 16) & 0x0000_ffff_0000_ffff;
    let word = (word | word << 8) & 0x00ff_00ff_00ff_00ff;
    let word = (word | word << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    let word = (word | word << 2) & 0x3333_3333_3333_3333;
    (word | word << 1) & 0x5555_5555_5555_5555
}

#[inline(always)]
fn each<const LANES: usize>(lane: impl Fn(usize) -> [u64; 2]) -> [[u64; 2]; LANES] {
    let mut lanes = [[0; 2]; LANES];
    for i in 0..LANES {
        lanes[i] = lane(i);
    }
    lanes
}

impl<const LANES: usize> Kernel for Portable<LANES> {
    type Vector = [[u64; 2]; LANES];

    const ZERO: Self::Vector = [[0; 2]; LANES];
    const TIER: BinaryTier = BinaryTier::Portable;
    const LANES: usize = {
        assert!(matches!(LANES, 1 | 2 | 4), "a kernel has 1, 2 or 4 lanes");
        LANES
    };
    const HARDWARE_CLMUL: bool = false;

    #[inline(never)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> Self::Vector {
        each(|i| [words[2 * i], words[2 * i + 1]])
    }

    #[inline(always)]
    fn store(self, a: Self::Vector, words: &mut [u64]) {
        words[..2 * LANES].copy_from_slice(a.as_flattened());
    }

    #[inline(always)]
    fn splat(self, words: &[u64; 2]) -> Self::Vector {
        [*words; LANES]
    }

    #[inline(always)]
    fn splat32(self, value: u32) -> Self::Vector {
        [[u64::from(value) << 32 | u64::from(value); 2]; LANES]
    }

    #[inline(always)]
    fn opaque(self, a: Self::Vector) -> Self::Vector {
        each(|i| [barrier::opaque(a[i][0]), barrier::opaque(a[i][1])])
    }

    #[inline(always)]
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        each(|i| [a[i][0] ^ b[i][0], a[i][1] ^ b[i][1]])
    }

    #[inline(always)]
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        each(|i| [a[i][0] & b[i][0], a[i][1] & b[i][1]])
    }

    #[inline(always)]
    fn shl(self, a: Self::Vector, count: usize) -> Self::Vector {
        each(|i| [a[i][0] << count, a[i][1] << count])
    }

    #[inline(always)]
    fn shr(self, a: Self::Vector, count: usize) -> Self::Vector {
        each(|i| [a[i][0] >> count, a[i][1] >> count])
    }

    #[inline(always)]
    fn eq32(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // Only zero borrows from the upper half; the barrier hides that this is a comparison.
        let is_zero = |half: u64| barrier::opaque(half).wrapping_sub(1) >> 32;
        let halves = |word: u64| is_zero(word >> 32) << 32 | is_zero(word & 0xffff_ffff);
        each(|i| [halves(a[i][0] ^ b[i][0]), halves(a[i][1] ^ b[i][1])])
    }

    #[inline(always)]
    fn words<const A: usize, const B: usize>(
        self,
        a: Self::Vector,
        b: Self::Vector,
    ) -> Self::Vector {
        each(|i| [a[i][A], b[i][B]])
    }

    #[inline(always)]
    fn clmul<const A: usize, const B: usize>(
        self,
        a: Self::Vector,
        b: Self::Vector,
    ) -> Self::Vector {
        each(|i| clmul(a[i][A], b[i][B]))
    }

    #[inline(always)]
    fn squares(self, a: Self::Vector, _: bool) -> [Self::Vector; 2] {
        let square = |word: u64| [spread(word as u32), spread((word >> 32) as u32)];
        [each(|i| square(a[i][0])), each(|i| square(a[i][1]))]
    }

    #[inline(always)]
    fn shuffle(
        self,
        a: Self::Vector,
        b: Self::Vector,
        pattern: [usize; MAX_LANES],
    ) -> Self::Vector {
        each(|i| [a, b].as_flattened()[pattern[i]])
    }
}
