//! Elements side by side, with lazy reduction.

use core::fmt;
use core::ops::{Add, Neg, Sub};

use ec_core::inline;
use ec_core::unroll::repeat;

use crate::kernel::{Bounds, Kernel, Lookup, MAX_LANES, MAX_REGISTERS, Portable, Product, Tables};
use crate::{Element, Integer};

/// One element in each lane of the kernel `K`. All operations work lane by lane.
///
/// # Sizes
///
/// Sums do not carry, so every value has a size: a bound on its limbs, in reduced limbs.
///
/// | Operation | Needs | Gives |
/// | --- | --- | --- |
/// | Constructors, [`reduce`](Self::reduce) | | 1, which is called reduced |
/// | `a + b` | | the sum of the sizes, at most [`Bounds::MAX`] |
/// | `a - b`, `-b` | b reduced | a's size plus 2 (on some tiers 1) |
/// | Products and squares | factors within [`Kernel::BOUNDS`]; size 4 suits every tier | 1 |
///
/// Builds with debug assertions track sizes and panic on a breach. Sizes do not depend on values, so
/// one such run proves a formula for all inputs. In other builds a breach gives a wrong result.
#[derive(Clone, Copy)]
pub struct Lanes<K: Kernel> {
    limbs: K::Limbs,
    kernel: K,
    size: Size,
}

/// A bound on limbs, which takes no room or time without debug assertions.
#[derive(Clone, Copy)]
struct Size([u32; cfg!(debug_assertions) as usize]);

impl Size {
    const REDUCED: Self = Self([1; _]);

    #[inline(always)]
    fn new(size: u32) -> Self {
        debug_assert!(size <= Bounds::MAX, "a sum has size {size}");
        Self([size; _])
    }

    #[inline(always)]
    fn get(self) -> u32 {
        self.0.first().copied().unwrap_or(1)
    }
}

/// A secret bit for each lane.
#[derive(Clone, Copy)]
pub struct Mask<K: Kernel>(K::Mask);

impl<K: Kernel> Mask<K> {
    /// Set in the lanes where `words` has this `value`.
    #[inline(always)]
    pub fn equal(kernel: K, words: K::Words, value: u64) -> Self {
        Self(kernel.equal(words, value))
    }

    /// Set in the lanes for which `bit` gives 1.
    #[inline(always)]
    pub fn from_fn(kernel: K, bit: impl FnMut(usize) -> u64) -> Self {
        Self::equal(kernel, kernel.words(bit), 1)
    }
}

impl<K: Kernel> Lanes<K> {
    #[inline(always)]
    const fn reduced(kernel: K, limbs: K::Limbs) -> Self {
        Self { limbs, kernel, size: Size::REDUCED }
    }

    /// The value of this `size` with `register(i)` in each register i.
    #[inline(always)]
    fn with(&self, size: u32, mut register: impl FnMut(usize) -> K::Register) -> Self {
        let mut limbs = K::ZERO;
        repeat::<MAX_REGISTERS>(K::REGISTERS, inline!(|i| limbs[i] = register(i)));
        Self { limbs, kernel: self.kernel, size: Size::new(size) }
    }

    /// Zero in every lane.
    #[inline(always)]
    pub const fn zero(kernel: K) -> Self {
        Self::reduced(kernel, K::ZERO)
    }

    /// The low 521 bits of `value` in every lane.
    #[inline(always)]
    pub fn constant(kernel: K, value: &Integer) -> Self {
        Self::from_words(kernel, inline!(|_, word| value.0[word]))
    }

    /// The element that `element` gives for each lane.
    #[inline(always)]
    pub fn from_fn(kernel: K, mut element: impl FnMut(usize) -> Element) -> Self {
        let mut values = [Integer::ZERO; MAX_LANES];
        for lane in 0..K::LANES {
            values[lane] = element(lane).to_integer();
        }
        Self::from_integers(kernel, &values)
    }

    #[inline(always)]
    fn from_integers(kernel: K, values: &[Integer; MAX_LANES]) -> Self {
        kernel.run(inline!(|| Self::from_words(kernel, inline!(|lane, word| values[lane].0[word]))))
    }

    #[inline(always)]
    fn from_words(kernel: K, word: impl Fn(usize, usize) -> u64) -> Self {
        let mut words = [kernel.words(|_| 0); Integer::WORDS];
        repeat::<{ Integer::WORDS }>(
            Integer::WORDS,
            inline!(|i| {
                words[i] = kernel.words(inline!(|lane| word(lane, i)));
            }),
        );
        Self::reduced(kernel, kernel.unpack(&words))
    }

    /// A value of this `size` with each limb at one end of its range, as the bits of `pattern` say.
    #[doc(hidden)]
    pub fn extreme(kernel: K, size: u32, pattern: u32) -> Self {
        Self { limbs: kernel.extreme(size, pattern), kernel, size: Size::new(size) }
    }

    /// The kernel.
    #[inline(always)]
    pub fn kernel(&self) -> K {
        self.kernel
    }

    /// The element in a public `lane`.
    ///
    /// # Panics
    /// If there is no such lane.
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Element {
        assert!(lane < K::LANES, "there is no such lane");
        self.kernel.run(inline!(|| self.kernel.lane(&self.limbs, lane)))
    }

    /// Assigns `value`, register by register. Plain assignment of a product calls `memcpy`, whose wider
    /// loads wait for the product's stores.
    #[inline(always)]
    pub fn set(&mut self, value: &Self) {
        repeat::<MAX_REGISTERS>(K::REGISTERS, inline!(|i| self.limbs[i] = value.limbs[i]));
        self.size = value.size;
    }

    /// The same value with size 1.
    #[inline(always)]
    pub fn reduce(&self) -> Self {
        Self::reduced(self.kernel, self.kernel.reduce(&self.limbs))
    }

    /// Twice this, of twice the size.
    #[inline(always)]
    pub fn double(&self) -> Self {
        *self + *self
    }

    /// Three times this, of three times the size.
    #[inline(always)]
    pub fn triple(&self) -> Self {
        self.double() + *self
    }

    /// The product.
    #[inline(always)]
    #[allow(clippy::should_implement_trait, reason = "operands by value would be copied")]
    pub fn mul(&self, other: &Self) -> Self {
        self.check_factors(other);
        Self::reduced(self.kernel, self.kernel.mul(&self.limbs, &other.limbs, None))
    }

    /// `self`·`other` − `c`, for a `c` of any size.
    #[inline(always)]
    pub fn mul_sub(&self, other: &Self, c: &Self) -> Self {
        self.check_factors(other);
        Self::reduced(self.kernel, self.kernel.mul(&self.limbs, &other.limbs, Some(&c.limbs)))
    }

    /// The square.
    #[inline(always)]
    pub fn square(&self) -> Self {
        self.check_square();
        Self::reduced(self.kernel, self.kernel.square(&self.limbs, None))
    }

    /// `self`² − `c`, for a `c` of any size.
    #[inline(always)]
    pub fn square_sub(&self, c: &Self) -> Self {
        self.check_square();
        Self::reduced(self.kernel, self.kernel.square(&self.limbs, Some(&c.limbs)))
    }

    /// `self`·`other`, less `c` if there is one, for the innermost formula of a long computation. On
    /// kernels that gain by it the product is compiled in place, at the price of some 3 KiB of code.
    #[inline(always)]
    pub fn fused_mul(&self, other: &Self, c: Option<&Self>) -> Self {
        self.check_factors(other);
        Self::reduced(
            self.kernel,
            self.kernel.fused_mul(&self.limbs, &other.limbs, c.map(|c| &c.limbs)),
        )
    }

    /// The square, as [`fused_mul`](Self::fused_mul) would compute it.
    #[inline(always)]
    pub fn fused_square(&self, c: Option<&Self>) -> Self {
        self.check_square();
        Self::reduced(self.kernel, self.kernel.fused_square(&self.limbs, c.map(|c| &c.limbs)))
    }

    #[inline(always)]
    fn check_factors(&self, other: &Self) {
        let (left, right, bounds) = (self.size.get(), other.size.get(), K::BOUNDS);
        debug_assert!(
            left <= bounds.left && right <= bounds.right && left * right <= bounds.product,
            "factors have sizes {left} and {right}"
        );
    }

    #[inline(always)]
    fn check_square(&self) {
        let size = self.size.get();
        debug_assert!(size <= K::BOUNDS.square, "a value to square has size {size}");
    }

    /// `other` in the lanes where the secret `mask` is set, else `self`.
    #[inline(always)]
    pub fn select(&self, other: &Self, mask: Mask<K>) -> Self {
        let size = self.size.get().max(other.size.get());
        self.with(size, inline!(|i| self.kernel.select(self.limbs[i], other.limbs[i], mask.0)))
    }

    /// `other` in these `lanes`, else `self`. The list should be a constant.
    #[inline(always)]
    pub fn blend<const N: usize>(&self, other: &Self, lanes: [usize; N]) -> Self {
        let (mut bits, size) = (0, self.size.get().max(other.size.get()));
        repeat::<N>(N, inline!(|i| bits |= 1 << lanes[i]));
        self.with(size, inline!(|i| self.kernel.blend(self.limbs[i], other.limbs[i], bits)))
    }

    /// In each lane, the lane that `source` names for it. The function should be a constant.
    #[inline(always)]
    pub fn permute(&self, source: impl Fn(usize) -> usize + Copy) -> Self {
        self.with(self.size.get(), inline!(|i| self.kernel.permute(self.limbs[i], source)))
    }

    /// In lane i, lane `sources[i]`, on a kernel with four lanes.
    #[inline(always)]
    pub fn shuffle(&self, sources: [usize; 4]) -> Self {
        self.permute(inline!(move |lane| sources[lane]))
    }

    /// One `lane`, copied to all.
    #[inline(always)]
    pub fn broadcast(&self, lane: usize) -> Self {
        self.permute(inline!(move |_| lane))
    }

    /// In lane i of four, `self` + `factors[i]`·`other`. The factors are constants from −1 to 2; if
    /// one is negative, `other` must be reduced.
    #[inline(always)]
    pub fn add_scaled(&self, other: &Self, factors: [i8; 4]) -> Self {
        let growth = |factor: i8| match factor {
            -1 if other.size.get() == 1 => K::BOUNDS.negative,
            0..=2 => factor as u32 * other.size.get(),
            _ => panic!("a factor is out of range, or a value to subtract is not reduced"),
        };
        let growth = if cfg!(debug_assertions) {
            factors.into_iter().map(growth).fold(0, u32::max)
        } else {
            0
        };
        self.with(
            self.size.get() + growth,
            inline!(|i| self.kernel.add_scaled(i, self.limbs[i], other.limbs[i], factors)),
        )
    }
}

impl<K: Lookup> Lanes<K> {
    /// In each lane, the entry of its table at its secret `index`, which must be in range.
    #[inline(always)]
    pub fn lookup(kernel: K, tables: Tables<'_>, index: K::Words) -> Self {
        Self::reduced(kernel, kernel.unpack(&kernel.lookup(tables, index)))
    }

    /// In each lane, the entry of its table at the public index that `index` gives for it.
    #[inline(always)]
    pub fn lookup_vartime(kernel: K, tables: Tables<'_>, index: impl Fn(usize) -> usize) -> Self {
        let mut values = [Integer::ZERO; MAX_LANES];
        for lane in 0..K::LANES {
            let index = index(lane);
            values[lane].0 = core::array::from_fn(|word| tables.word_vartime(lane, word, index));
        }
        Self::from_integers(kernel, &values)
    }
}

impl<P: Product> Lanes<Portable<P>> {
    /// An element as the one lane.
    #[inline(always)]
    pub const fn from_element(element: Element) -> Self {
        Self::reduced(Portable::NEW, element.0)
    }

    /// The element in the one lane.
    #[inline(always)]
    pub fn to_element(&self) -> Element {
        self.kernel.lane(&self.limbs, 0)
    }
}

impl<K: Kernel> Add for Lanes<K> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let size = self.size.get() + other.size.get();
        self.with(size, inline!(|i| self.kernel.add(self.limbs[i], other.limbs[i])))
    }
}

impl<K: Kernel> Sub for Lanes<K> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        debug_assert!(other.size.get() == 1, "a value to subtract is not reduced");
        let size = self.size.get() + K::BOUNDS.negative;
        self.with(size, inline!(|i| self.kernel.sub(i, self.limbs[i], other.limbs[i])))
    }
}

impl<K: Kernel> Neg for Lanes<K> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { size: Size::new(K::BOUNDS.negative), ..Self::zero(self.kernel) - self }
    }
}

impl<K: Kernel> fmt::Debug for Lanes<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries((0..K::LANES).map(|lane| self.lane(lane))).finish()
    }
}

impl<K: Kernel> fmt::Debug for Mask<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Mask(..)")
    }
}
