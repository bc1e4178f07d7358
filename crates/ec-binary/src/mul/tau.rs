//! kP on a Koblitz curve, with squarings in place of doublings.
//!
//! Each lane takes a run of consecutive [digits](super::tau_digits), from the top down, and all
//! read one table. Powers of τ then shift the runs into place. This is the interleaving of Aranha
//! et al. (2012) and the (τ, τ) split of Taverne et al. (2011), on lanes instead of threads.
//!
//! An addition is incomplete only where [`TauDigits::is_safe`] rules out equal operands and the
//! identity.

use ec_core::recode::Digit;
use ec_core::scan::scan;
use ec_core::table::Block;
use ec_core::unroll::repeat;
use ec_core::{Scalar, inline};
use gf2m::kernel::{Kernel, MAX_LANES};
use gf2m::lanes::{LaneIndices, LaneMask};
use gf2m::{Field, Lanes};

use super::tau_digits::{ALPHAS, OFFSET, STRIDE, SUMS, TauDigits, Term};
use crate::BinaryCurve;
use crate::curve::Parameters;
use crate::formulas::{Lambda, LambdaAffine};
use crate::lanes::Points;

/// Whether `C` is a Koblitz curve with an n so large that building the table has no exceptions.
pub(crate) const fn applies<C: BinaryCurve>() -> bool {
    Parameters::<C>::IS_KOBLITZ && TauDigits::is_safe::<C>(1)
}

/// Whether `term` is minus a power of τ.
#[inline(always)]
pub(crate) const fn is_negative<C: BinaryCurve>(term: Term) -> bool {
    term.negative != (Parameters::<C>::A_IS_ONE && term.power % 2 == 1)
}

/// kP.
#[inline(always)]
pub(crate) fn mul<C: BinaryCurve, K: Kernel>(
    kernel: K,
    point: &Lambda<C::Field>,
    k: &Scalar<C>,
) -> Lambda<C::Field> {
    let run = TauDigits::needed::<C>().div_ceil(K::LANES);
    let point = Points::splat(kernel, point);
    let mut table = Multiples::new(kernel);
    table.fill::<C>(&point);
    let digits = TauDigits::new(k, run * K::LANES);

    let mut sum = table.select(&digits, run - 1, run);
    for position in (0..run - 1).rev() {
        let mut shifted = sum.hot();
        for _ in 0..STRIDE {
            shifted = shifted.frobenius();
        }
        let entry = table.select(&digits, position, run);
        let shifted = shifted.cold();
        sum = if const { Multiples::<C::Field, K>::AFFINE } {
            shifted.hot().add_distinct_affine(LambdaAffine { x: entry.x, l: entry.l }.hot()).cold()
        } else {
            shifted.hot().add_distinct(entry.hot()).cold()
        };
        if const { !TauDigits::is_safe::<C>(TauDigits::needed::<C>().div_ceil(K::LANES)) }
            && !TauDigits::is_safe::<C>(run - position)
        {
            sum = sum.mend::<C>(&shifted, &entry);
        }
    }
    if const { K::LANES > 1 } {
        let shifted = shift_odd_lanes(&sum, STRIDE * run);
        let safe = TauDigits::is_safe::<C>(2 * run);
        sum = if safe { sum.plus_distinct(&shifted) } else { sum.plus::<C>(&shifted) };
    }
    if const { K::LANES > 2 } {
        sum = sum.plus::<C>(&shift_third_lane(&sum, 2 * STRIDE * run));
    }
    // The multiples of the identity came out as anything.
    sum.z = sum.z.select(point.z, point.z.is_zero());
    sum.lane(0)
}

/// τ^`times` of each odd lane, in the lane below. X and L share one vector on the way.
#[inline(always)]
fn shift_odd_lanes<F: Field, K: Kernel>(sum: &Points<F, K>, times: usize) -> Points<F, K> {
    let both = sum.x.shuffle(sum.l, [1, K::LANES + 1, 3, 7]);
    let both = both.square_n_in(times, &[0, 1, 2, 3][..K::LANES]);
    let z = sum.z.exchange(1).square_n_in(times, &[0, 2][..K::LANES / 2]);
    Lambda { x: both, l: both.exchange(1), z }
}

/// τ^`times` of lane 2, in lane 0. All coordinates share one vector on the way.
#[inline(always)]
fn shift_third_lane<F: Field, K: Kernel>(sum: &Points<F, K>, times: usize) -> Points<F, K> {
    let all = sum.x.shuffle(sum.l, [2, 6, 2, 2]).insert(sum.z, 2).square_n_in(times, &[0, 1, 2]);
    Lambda { x: all, l: all.broadcast(1), z: all.broadcast(2) }
}

/// The points αP. For each of X, L and Z it holds two groups of four.
pub(super) struct Multiples<F: Field, K> {
    kernel: K,
    blocks: [[F::Limbs<Block>; 2]; 3],
}

impl<F: Field, K: Kernel> Multiples<F, K> {
    /// Whether there are enough additions to pay for the inversion that makes Z = 1.
    const AFFINE: bool = K::LANES < 4 || F::MODULUS.limbs() > 2;

    #[inline(always)]
    pub(super) fn new(kernel: K) -> Self {
        Self { kernel, blocks: [[F::repeat(Block::ZERO); 2]; 3] }
    }

    #[inline(always)]
    pub(super) fn fill<C: BinaryCurve<Field = F>>(&mut self, point: &Points<F, K>) {
        let mut powers = [*point; 3];
        powers[0] = point.frobenius();
        powers[1] = powers[0].frobenius();
        powers[2] = powers[1].frobenius().frobenius();
        for first in (0..MAX_LANES).step_by(K::LANES) {
            let mut terms = [*point; 2];
            repeat::<MAX_LANES>(
                K::LANES,
                inline!(|lane| {
                    let [left, right] = SUMS[first + lane];
                    terms[0] = terms[0].insert(Self::term::<C>(point, &powers, left), lane);
                    terms[1] = terms[1].insert(Self::term::<C>(point, &powers, right), lane);
                }),
            );
            let sums = terms[0].plus_distinct(&terms[1]);
            self.store(first, sums);
            let mut offset = *point;
            if first + 1 < MAX_LANES {
                offset = sums.plus_distinct(&Self::term::<C>(point, &powers, OFFSET));
            }
            if first + K::LANES == MAX_LANES {
                offset = offset.insert(*point, K::LANES - 1);
            }
            self.store(MAX_LANES + first, offset);
        }
        if const { Self::AFFINE } {
            self.normalize();
        }
    }

    /// `term` times P, given τP, τ²P and τ⁴P.
    #[inline(always)]
    fn term<C: BinaryCurve>(
        point: &Points<F, K>,
        powers: &[Points<F, K>; 3],
        term: Term,
    ) -> Points<F, K> {
        let power = if term.power == 0 { *point } else { powers[term.power / 2] };
        if is_negative::<C>(term) { power.negate() } else { power }
    }

    #[inline(always)]
    fn normalize(&mut self) {
        let (vectors, mut inverses) = (ALPHAS / K::LANES, [Lanes::zero(self.kernel); ALPHAS]);
        for i in 0..vectors {
            inverses[i] = self.load(2, i * K::LANES);
        }
        Lanes::invert_all_nonzero(
            &mut inverses[..vectors],
            &mut [Lanes::zero(self.kernel); ALPHAS],
        );
        for i in 0..vectors {
            let (first, z) = (i * K::LANES, inverses[i]);
            self.store(first, Lambda { x: self.load(0, first) * z, l: self.load(1, first) * z, z });
        }
    }

    #[inline(always)]
    fn load(&self, coordinate: usize, first: usize) -> Lanes<F, K> {
        Lanes::load(
            self.kernel,
            self.blocks[coordinate][first / MAX_LANES].as_ref(),
            first % MAX_LANES,
        )
    }

    #[inline(always)]
    fn store(&mut self, first: usize, points: Points<F, K>) {
        for (groups, coordinate) in self.blocks.iter_mut().zip([points.x, points.l, points.z]) {
            coordinate.store(groups[first / MAX_LANES].as_mut(), first % MAX_LANES);
        }
    }

    /// P times a public `digit`, from an affine table on one lane.
    #[inline(always)]
    pub(super) fn get_vartime(&self, digit: Digit) -> Points<F, K> {
        let (x, l) = (self.load(0, digit.index.into()), self.load(1, digit.index.into()));
        LambdaAffine { x, l }
            .negate_where(LaneMask::splat(self.kernel, digit.negative.into()))
            .to_projective()
    }

    /// In each lane, P times the digit at `position` of that lane's `run`.
    #[inline(always)]
    fn select(&self, digits: &TauDigits, position: usize, run: usize) -> Points<F, K> {
        let mut chosen = [Digit::default(); MAX_LANES];
        for lane in 0..K::LANES {
            chosen[lane] = digits.get(position + lane * run);
        }
        let indices = LaneIndices::build(self.kernel, |lane| chosen[lane].index);
        let negative = LaneMask::build(self.kernel, |lane| chosen[lane].negative.into());
        let (x, l) = (self.pick(0, indices), self.pick(1, indices));
        let z = if const { Self::AFFINE } { x.constant(&F::ONE) } else { self.pick(2, indices) };
        Lambda { x, l: l + z.masked(negative), z }
    }

    #[inline(always)]
    fn pick(&self, coordinate: usize, indices: LaneIndices<K>) -> Lanes<F, K> {
        if const { K::LANES == MAX_LANES } {
            return self.load(coordinate, 0).gather(self.load(coordinate, MAX_LANES), indices);
        }
        scan(
            ALPHAS,
            Lanes::zero(self.kernel),
            inline!(|i| indices.is(i)),
            inline!(|picked, i, mask| {
                let group = self.blocks[coordinate][i / MAX_LANES].as_ref();
                *picked =
                    *picked + Lanes::load_splat(self.kernel, group, i % MAX_LANES).masked(mask);
            }),
        )
    }
}
