//! The number systems of all tiers.
//!
//! Since 2^521 = 1, a power of two t with t^N = 2 exists for many N. An element is then a polynomial
//! in t with N limbs as coefficients, and a product is a Toeplitz matrix times a vector:
//! column k is Σ A(k − j)·b(j), where the diagonal A(d) is a(d), or 2·a(d + N) for negative d.

/// The exponent of p + 1.
pub(crate) const BITS: usize = 521;

/// Polynomials in t = 2^`step` with `limbs` coefficients.
#[derive(Clone, Copy)]
pub(crate) struct Radix {
    limbs: usize,
    step: usize,
    /// The limb with the smallest weight above 1.
    stride: usize,
}

impl Radix {
    pub(crate) const fn new(limbs: usize) -> Self {
        let (mut step, mut stride) = (0, 0);
        while step * limbs % BITS != 1 {
            step += 1;
        }
        while stride * step % BITS != BITS.div_ceil(limbs) {
            stride += 1;
        }
        Self { limbs, step, stride }
    }

    /// The exponent of a limb's weight.
    #[inline(always)]
    pub(crate) const fn position(self, limb: usize) -> usize {
        self.step * limb % BITS
    }

    /// The limb with the `rank`-th smallest weight, counted cyclically.
    #[inline(always)]
    #[cfg(target_arch = "x86_64")]
    pub(crate) const fn ranked(self, rank: usize) -> usize {
        rank * self.stride % self.limbs
    }

    /// The limb whose carry goes to `limb`.
    #[inline(always)]
    pub(crate) const fn below(self, limb: usize) -> usize {
        (limb + self.limbs - self.stride) % self.limbs
    }

    /// The bits from a limb's weight to the next. A carry that passes t^N = 2 comes a bit sooner.
    #[inline(always)]
    pub(crate) const fn width(self, limb: usize) -> usize {
        BITS.div_ceil(self.limbs) - (limb + self.stride) / self.limbs
    }

    /// A limb with all its bits set. Together these make p.
    #[inline(always)]
    pub(crate) const fn mask(self, limb: usize) -> i64 {
        (1 << self.width(limb)) - 1
    }
}

/// A limb, or twice a limb, as a factor in a product.
#[derive(Clone, Copy)]
#[cfg(target_arch = "x86_64")]
pub(crate) struct Factor {
    pub(crate) limb: usize,
    pub(crate) doubled: bool,
}

#[cfg(target_arch = "x86_64")]
impl Factor {
    /// The diagonal A(`column` − `row`).
    #[inline(always)]
    pub(crate) const fn diagonal(limbs: usize, column: usize, row: usize) -> Self {
        Self { limb: (limbs + column - row) % limbs, doubled: column < row }
    }

    /// The factors of one `term` in a `column` of a square, for an odd number of `limbs`. First
    /// come `limbs`/2 products of different limbs, which count twice, and then one limb's square.
    ///
    /// In column k − 2 each factor is one limb lower than in column k.
    #[inline(always)]
    pub(crate) const fn of_square(limbs: usize, column: usize, term: usize) -> [Self; 2] {
        let mixed = term < limbs / 2;
        let limb = if mixed { column / 2 + 1 + term } else { (column + column % 2 * limbs) / 2 };
        [Self::diagonal(limbs, column, limb), Self { limb, doubled: mixed }]
    }

    /// The factor's value among `limbs` and their doubles.
    #[inline(always)]
    pub(crate) fn of<T: Copy, const N: usize>(self, limbs: &[T; N], doubles: &[T; N]) -> T {
        if self.doubled { doubles[self.limb] } else { limbs[self.limb] }
    }
}
