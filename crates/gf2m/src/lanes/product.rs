//! Polynomial products, by Karatsuba's method on carry-less word products.

use core::ops::{Add, Index, IndexMut};

use ec_core::inline;
use ec_core::unroll::repeat;

use super::{Lanes, MAX_LIMBS};
use crate::kernel::Kernel;
use crate::{Field, Unreduced};

/// An unreduced product in each lane, as overlapping columns: column i is 128 bits at bit 64·i.
/// The overlaps are merged once, in [`reduce`](Self::reduce).
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations, reason = "a kernel's vectors have no Debug")]
pub struct Wide<F: Field, K: Kernel> {
    pub(crate) kernel: K,
    columns: F::Limbs<[K::Vector; 4]>,
}

impl<F: Field, K: Kernel> Index<usize> for Wide<F, K> {
    type Output = K::Vector;

    #[inline(always)]
    fn index(&self, column: usize) -> &K::Vector {
        &self.columns[column / 4][column % 4]
    }
}

impl<F: Field, K: Kernel> IndexMut<usize> for Wide<F, K> {
    #[inline(always)]
    fn index_mut(&mut self, column: usize) -> &mut K::Vector {
        &mut self.columns[column / 4][column % 4]
    }
}

impl<F: Field, K: Kernel> Wide<F, K> {
    pub(super) const WORDS: usize = F::MODULUS.words();

    /// Zero in every lane.
    #[inline(always)]
    pub fn zero(kernel: K) -> Self {
        Self { kernel, columns: F::repeat([kernel.zero(); 4]) }
    }

    /// `value` in every lane.
    #[inline(always)]
    pub fn splat(kernel: K, value: &Unreduced<F>) -> Self {
        let mut wide = Self::zero(kernel);
        repeat::<9>(Self::WORDS, inline!(|i| wide[2 * i] = kernel.splat(&value.0[i / 2][i % 2])));
        wide
    }

    /// The polynomial in a public `lane`.
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Unreduced<F> {
        let mut value = Unreduced::<F>::default();
        repeat::<9>(
            Self::WORDS,
            inline!(|i| {
                value.0[i / 2][i % 2] = self.kernel.extract(self.limb(i), lane);
            }),
        );
        value
    }

    /// Adds `value` to a column.
    #[inline(always)]
    pub fn accumulate(&mut self, column: usize, value: K::Vector) {
        self[column] = self.kernel.xor(self[column], value);
    }

    /// Bits 128·`index` to 128·`index` + 127.
    #[inline(always)]
    pub fn limb(&self, index: usize) -> K::Vector {
        let k = self.kernel;
        let below = if index == 0 { k.zero() } else { self[2 * index - 1] };
        k.xor(self[2 * index], k.words::<1, 0>(below, self[2 * index + 1]))
    }
}

impl<F: Field, K: Kernel> Add for Wide<F, K> {
    type Output = Self;

    #[inline(always)]
    fn add(mut self, other: Self) -> Self {
        repeat::<17>(2 * Self::WORDS - 1, inline!(|i| self.accumulate(i, other[i])));
        self
    }
}

impl<F: Field, K: Kernel> Lanes<F, K> {
    /// The product, unreduced and always inlined.
    ///
    /// The low words of the limbs form one polynomial in z^128 and the high words another, so a
    /// product is three of half the length. For 3, 4, 5, 7 and 9
    /// words, Karatsuba on both levels takes 6, 9, 14, 23 and 36 word products.
    #[inline(always)]
    pub fn mul_wide(self, other: Self) -> Wide<F, K> {
        let (k, last) = (self.kernel, Self::LIMBS - 1);
        let odd = Self::WORDS % 2 == 1;
        let (mut a, mut b) = ([k.zero(); MAX_LIMBS], [k.zero(); MAX_LIMBS]);
        repeat::<MAX_LIMBS>(
            Self::LIMBS,
            inline!(|i| (a[i], b[i]) = (self.limbs[i], other.limbs[i])),
        );

        let low = Karatsuba::<K, 0, 0>(k).product::<F, false>(&a, &b, None);
        let high = Karatsuba::<K, 1, 1>(k).product::<F, true>(&a, &b, None);
        // Each lane holds the sum of a's two words, then that of b's.
        let mut sums = a;
        repeat::<MAX_LIMBS>(
            Self::LIMBS,
            inline!(|i| {
                sums[i] = if odd && i == last {
                    k.words::<0, 0>(a[i], b[i])
                } else {
                    k.xor(k.words::<1, 0>(a[i], b[i]), k.words::<0, 1>(a[i], b[i]))
                };
            }),
        );
        let top = if odd { Some(low[2 * last]) } else { None };
        let mut middle = Karatsuba::<K, 0, 1>(k).product::<F, false>(&sums, &sums, top);
        repeat::<8>(
            Self::WORDS - 1,
            inline!(|i| middle[i] = k.xor(middle[i], k.xor(low[i], high[i]))),
        );

        let mut wide = Wide::zero(k);
        wide[0] = low[0];
        repeat::<8>(
            Self::WORDS - 1,
            inline!(|i| {
                (wide[2 * i + 1], wide[2 * i + 2]) = (middle[i], k.xor(low[i + 1], high[i]));
            }),
        );
        wide
    }

    /// The square, unreduced and always inlined.
    #[inline(always)]
    pub fn square_wide(self) -> Wide<F, K> {
        let mut wide = Wide::zero(self.kernel);
        repeat::<MAX_LIMBS>(
            Self::LIMBS,
            inline!(|i| {
                let whole = 2 * i + 1 < Self::WORDS;
                let [low, high] =
                    self.kernel.squares(self.limbs[i], whole && Wide::<F, K>::FOLD_BY_PRODUCTS);
                wide[4 * i] = low;
                if whole {
                    wide[4 * i + 2] = high;
                }
            }),
        );
        wide
    }
}

/// Multiplies the polynomial whose coefficients are word `A` of some limbs by the one whose
/// coefficients are word `B` of others. `top` is the product of the two last coefficients, if
/// that is known already.
#[derive(Clone, Copy)]
struct Karatsuba<K, const A: usize, const B: usize>(K);

impl<K: Kernel, const A: usize, const B: usize> Karatsuba<K, A, B> {
    /// The product over the limbs of `F`, or over only its `WHOLE` limbs.
    #[inline(always)]
    fn product<F: Field, const WHOLE: bool>(
        self,
        a: &[K::Vector; 5],
        b: &[K::Vector; 5],
        top: Option<K::Vector>,
    ) -> [K::Vector; 9] {
        const fn terms<F: Field>(whole: bool) -> usize {
            if whole { F::MODULUS.words() / 2 } else { F::MODULUS.limbs() }
        }
        let zero = self.0.zero();
        let mut c = [zero; 9];
        if const { terms::<F>(WHOLE) == 1 } {
            c[0] = self.last(a[0], b[0], top);
        } else if const { terms::<F>(WHOLE) == 2 } {
            [c[0], c[1], c[2]] = self.two([a[0], a[1]], [b[0], b[1]], top);
        } else if const { terms::<F>(WHOLE) == 3 } {
            [c[0], c[1], c[2], c[3], c[4]] =
                self.three([a[0], a[1], a[2]], [b[0], b[1], b[2]], top);
        } else if const { terms::<F>(WHOLE) >= 4 } {
            c = self.four_or_five(a, b, top, const { terms::<F>(WHOLE) == 5 });
        }
        c
    }

    #[inline(always)]
    fn last(self, a: K::Vector, b: K::Vector, top: Option<K::Vector>) -> K::Vector {
        match top {
            Some(product) => product,
            None => self.0.clmul::<A, B>(a, b),
        }
    }

    /// (a₀ + a₁)(b₀ + b₁).
    #[inline(always)]
    fn of_sums(self, a: [K::Vector; 2], b: [K::Vector; 2]) -> K::Vector {
        self.0.clmul::<A, B>(self.0.xor(a[0], a[1]), self.0.xor(b[0], b[1]))
    }

    #[inline(always)]
    fn two(self, a: [K::Vector; 2], b: [K::Vector; 2], top: Option<K::Vector>) -> [K::Vector; 3] {
        let k = self.0;
        let (low, high) = (k.clmul::<A, B>(a[0], b[0]), self.last(a[1], b[1], top));
        [low, k.xor(self.of_sums(a, b), k.xor(low, high)), high]
    }

    #[inline(always)]
    fn three(self, a: [K::Vector; 3], b: [K::Vector; 3], top: Option<K::Vector>) -> [K::Vector; 5] {
        let k = self.0;
        let (d0, d1) = (k.clmul::<A, B>(a[0], b[0]), k.clmul::<A, B>(a[1], b[1]));
        let d2 = self.last(a[2], b[2], top);
        let d01 = k.xor(d0, d1);
        [
            d0,
            k.xor(self.of_sums([a[0], a[1]], [b[0], b[1]]), d01),
            k.xor(self.of_sums([a[0], a[2]], [b[0], b[2]]), k.xor(d01, d2)),
            k.xor(self.of_sums([a[1], a[2]], [b[1], b[2]]), k.xor(d1, d2)),
            d2,
        ]
    }

    /// Splits into even and odd coefficients once more.
    #[inline(always)]
    fn four_or_five(
        self,
        a: &[K::Vector; 5],
        b: &[K::Vector; 5],
        top: Option<K::Vector>,
        five: bool,
    ) -> [K::Vector; 9] {
        let (k, zero) = (self.0, self.0.zero());
        let a_sums = [k.xor(a[0], a[1]), k.xor(a[2], a[3]), a[4]];
        let b_sums = [k.xor(b[0], b[1]), k.xor(b[2], b[3]), b[4]];
        let (mut even, mut odd, mut sums) = ([zero; 5], [zero; 5], [zero; 5]);
        [odd[0], odd[1], odd[2]] =
            self.two([a[1], a[3]], [b[1], b[3]], if five { None } else { top });
        if five {
            even = self.three([a[0], a[2], a[4]], [b[0], b[2], b[4]], top);
            sums = self.three(a_sums, b_sums, Some(even[4]));
        } else {
            [even[0], even[1], even[2]] = self.two([a[0], a[2]], [b[0], b[2]], None);
            [sums[0], sums[1], sums[2]] =
                self.two([a_sums[0], a_sums[1]], [b_sums[0], b_sums[1]], None);
        }
        let mut c = [even[0]; 9];
        repeat::<4>(
            4,
            inline!(|i| {
                c[2 * i + 1] = k.xor(sums[i], k.xor(even[i], odd[i]));
                c[2 * i + 2] = k.xor(even[i + 1], odd[i]);
            }),
        );
        c
    }
}
