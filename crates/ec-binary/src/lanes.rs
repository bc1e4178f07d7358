//! One point in each lane: moves between lanes, and the addition that has no exceptions.
//!
//! The formulas here are calls, so that each is compiled once for a curve and tier.

use ec_core::inline;
use ec_core::table::Block;
use gf2m::kernel::Kernel;
use gf2m::lanes::LaneMask;
use gf2m::{Field, Lanes};

use crate::BinaryCurve;
use crate::formulas::{Lambda, LambdaAffine};

pub(crate) type Points<F, K> = Lambda<Lanes<F, K>>;
pub(crate) type AffinePoints<F, K> = LambdaAffine<Lanes<F, K>>;

impl<F: Field, K: Kernel> Points<F, K> {
    #[inline(always)]
    pub(crate) fn splat(kernel: K, point: &Lambda<F>) -> Self {
        point.map(inline!(|c| Lanes::splat(kernel, &c)))
    }

    #[inline(always)]
    pub(crate) fn lane(self, lane: usize) -> Lambda<F> {
        self.map(inline!(|c| c.lane(lane)))
    }

    /// See [`Lanes::exchange`].
    #[inline(always)]
    pub(crate) fn exchange(self, distance: usize) -> Self {
        self.map(inline!(|c| c.exchange(distance)))
    }

    /// See [`Lanes::insert`].
    #[inline(always)]
    pub(crate) fn insert(self, other: Self, lane: usize) -> Self {
        self.zip_with(other, inline!(|a, b| a.insert(b, lane)))
    }

    /// `other` where `mask` is set, else `self`.
    #[inline(always)]
    pub(crate) fn select(self, other: Self, mask: LaneMask<K>) -> Self {
        self.zip_with(other, inline!(|a, b| a.select(b, mask)))
    }

    /// The same points, for formulas in an inner loop.
    #[inline(always)]
    pub(crate) fn hot(self) -> Lambda<Lanes<F, K, true>> {
        self.map(Lanes::hot)
    }

    /// 2P.
    #[inline(always)]
    pub(crate) fn doubled<C: BinaryCurve<Field = F>>(&self) -> Self {
        self.x.kernel().run(inline!(|| self.double::<C>()))
    }

    /// P + Q, where neither is the identity and P ≠ Q.
    #[inline(always)]
    pub(crate) fn plus_distinct(&self, other: &Self) -> Self {
        self.x.kernel().run(inline!(|| self.hot().add_distinct(other.hot()).cold()))
    }

    /// P + Q for any two points of the subgroup.
    #[inline(always)]
    pub(crate) fn plus<C: BinaryCurve<Field = F>>(&self, other: &Self) -> Self {
        self.plus_distinct(other).mend::<C>(self, other)
    }

    /// P + Q, given what the formula for distinct points made of them.
    #[inline(always)]
    pub(crate) fn mend<C: BinaryCurve<Field = F>>(&self, p: &Self, q: &Self) -> Self {
        self.x.kernel().run(inline!(|| {
            let sum = self.select(p.doubled::<C>(), self.x.is_zero());
            sum.select(*q, p.z.is_zero()).select(*p, q.z.is_zero())
        }))
    }
}

impl<F: Field, K: Kernel> Lambda<Lanes<F, K, true>> {
    #[inline(always)]
    pub(crate) fn cold(self) -> Points<F, K> {
        self.map(Lanes::cold)
    }
}

impl<F: Field, K: Kernel> AffinePoints<F, K> {
    /// How many blocks hold four points.
    pub(crate) const BLOCKS: usize = 2 * F::MODULUS.limbs();

    /// Reads the blocks of x, then those of λ; see [`Lanes::load`].
    #[inline(always)]
    pub(crate) fn load(kernel: K, blocks: &[Block], first: usize) -> Self {
        let (x, l) = blocks.split_at(F::MODULUS.limbs());
        Self { x: Lanes::load(kernel, x, first), l: Lanes::load(kernel, l, first) }
    }

    /// See [`Lanes::load_splat`].
    #[inline(always)]
    pub(crate) fn load_splat(kernel: K, blocks: &[Block], slot: usize) -> Self {
        let (x, l) = blocks.split_at(F::MODULUS.limbs());
        Self { x: Lanes::load_splat(kernel, x, slot), l: Lanes::load_splat(kernel, l, slot) }
    }

    /// Writes what [`load`](Self::load) reads.
    #[inline(always)]
    pub(crate) fn store(self, blocks: &mut [Block], first: usize) {
        let (x, l) = blocks.split_at_mut(F::MODULUS.limbs());
        self.x.store(x, first);
        self.l.store(l, first);
    }

    /// Both coordinates times `factor`.
    #[inline(always)]
    pub(crate) fn scale(self, factor: Lanes<F, K>) -> Self {
        Self { x: self.x * factor, l: self.l * factor }
    }

    /// −P where `mask` is set, else P.
    #[inline(always)]
    pub(crate) fn negate_where(self, mask: LaneMask<K>) -> Self {
        Self { x: self.x, l: self.l + self.l.constant(&F::ONE).masked(mask) }
    }

    #[inline(always)]
    pub(crate) fn to_projective(self) -> Points<F, K> {
        Lambda { x: self.x, l: self.l, z: self.x.constant(&F::ONE) }
    }

    #[inline(always)]
    pub(crate) fn hot(self) -> LambdaAffine<Lanes<F, K, true>> {
        LambdaAffine { x: self.x.hot(), l: self.l.hot() }
    }
}
