//! Multiples of a fixed point from a table: one addition a window, and no doublings.
//!
//! [`ec_core::comb`] has the method and says which additions are safe. The table holds affine
//! points, four windows side by side, so that one layout serves every lane count.

use core::marker::PhantomData;

use ec_core::comb::{self, Comb};
use ec_core::recode::OddDigits;
use ec_core::scan::scan;
use ec_core::table::Block;
use ec_core::unroll::repeat;
use ec_core::{Scalar, inline};
use gf2m::kernel::{Kernel, MAX_LANES};
use gf2m::lanes::{LaneIndices, LaneMask};
use gf2m::{Field, Lanes, dispatch};

use crate::formulas::{Lambda, LambdaAffine};
use crate::lanes::{AffinePoints, Points};
use crate::{AffinePoint, BinaryCurve, Point};

/// The bits of a window.
const WIDTH: usize = 5;
/// The odd multiples of a window.
const ENTRIES: usize = 1 << (WIDTH - 1);

type Digits = OddDigits<WIDTH>;

/// Whether the scalars must stay hidden.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Timing {
    Constant,
    /// Entries are read at their addresses, and all additions are incomplete. An exception gives
    /// Z = 0, which every later addition keeps, so any other result is right.
    Variable,
}

/// Whether n is large enough that no entry is the identity.
pub(crate) const fn applies<C: BinaryCurve>() -> bool {
    Scalar::<C>::BITS > WIDTH
}

/// The size of a table.
pub const fn table_blocks<C: BinaryCurve>() -> usize {
    Digits::needed::<C>().div_ceil(MAX_LANES) * ENTRIES * 2 * C::Field::MODULUS.limbs()
}

/// Fills the table of a `point` other than the identity.
pub(crate) fn build<C: BinaryCurve>(point: &AffinePoint<C>, table: &mut [Block]) {
    let point = Point::from(*point);
    dispatch!(|kernel| build_in::<C, _>(Points::splat(kernel, &point.0), table));
}

#[inline(always)]
pub(crate) fn build_in<C: BinaryCurve, K: Kernel>(
    mut power: Points<C::Field, K>,
    table: &mut [Block],
) {
    let (kernel, entry_blocks) = (power.x.kernel(), AffinePoints::<C::Field, K>::BLOCKS);
    let mut inverses = [power.z; ENTRIES];
    for row in table.chunks_exact_mut(ENTRIES * entry_blocks) {
        for first in (0..MAX_LANES).step_by(K::LANES) {
            let mut multiple = power;
            for lane in 0..K::LANES {
                multiple = multiple.insert(power, lane);
                for _ in 0..WIDTH {
                    power = power.doubled::<C>();
                }
            }
            let twice = multiple.doubled::<C>();
            for (entry, z) in row.chunks_exact_mut(entry_blocks).zip(&mut inverses) {
                LambdaAffine { x: multiple.x, l: multiple.l }.store(entry, first);
                *z = multiple.z;
                multiple = multiple.plus_distinct(&twice);
            }
            Lanes::invert_all_nonzero(&mut inverses, &mut [power.z; ENTRIES]);
            for (entry, inverse) in row.chunks_exact_mut(entry_blocks).zip(&inverses) {
                AffinePoints::load(kernel, entry, first).scale(*inverse).store(entry, first);
            }
        }
    }
}

/// The sum of kP for each table and k in `terms`, with the windows dealt out to the lanes.
#[inline(always)]
pub(crate) fn spread<C: BinaryCurve, K: Kernel>(
    kernel: K,
    terms: &[(&[Block], &Scalar<C>)],
    timing: Timing,
) -> Lambda<C::Field> {
    let mut total = deal(kernel, terms[0], timing);
    for &term in &terms[1..] {
        total = add::<C, K>(&total, &deal(kernel, term, timing), timing);
    }
    if const { K::LANES > 1 } {
        total = add::<C, K>(&total, &total.exchange(1), timing);
    }
    if const { K::LANES > 2 } {
        total = add::<C, K>(&total, &total.exchange(2), timing);
    }
    total.lane(0)
}

/// Points in the lanes whose sum is kP.
#[inline(always)]
fn deal<C: BinaryCurve, K: Kernel>(
    kernel: K,
    (table, k): (&[Block], &Scalar<C>),
    timing: Timing,
) -> Points<C::Field, K> {
    kernel.run(inline!(|| {
        let count = Digits::needed::<C>().next_multiple_of(K::LANES);
        let (digits, curve) = (&[Digits::new(k, count)], PhantomData);
        let windows = Windows::<C, K, false> { kernel, table, digits, timing, curve };
        comb::sum::<C, _>(&windows, WIDTH, count, K::LANES)
    }))
}

#[inline(always)]
fn add<C: BinaryCurve, K: Kernel>(
    p: &Points<C::Field, K>,
    q: &Points<C::Field, K>,
    timing: Timing,
) -> Points<C::Field, K> {
    if timing == Timing::Constant { p.plus::<C>(q) } else { p.plus_distinct(q) }
}

/// kP for one of `scalars` in each lane.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(crate) fn per_lane<C: BinaryCurve, K: Kernel>(
    kernel: K,
    table: &[Block],
    scalars: &[Scalar<C>],
) -> Points<C::Field, K> {
    let count = Digits::needed::<C>();
    let digits: [_; MAX_LANES] =
        core::array::from_fn(|lane| Digits::new(&scalars[lane % K::LANES], count));
    let (timing, curve) = (Timing::Constant, PhantomData);
    let windows = Windows::<C, K, true> { kernel, table, digits: &digits, timing, curve };
    comb::sum::<C, _>(&windows, WIDTH, count, 1)
}

/// The table entries that the digits of one scalar select, or those of one scalar in each lane.
struct Windows<'a, C, K, const PER_LANE: bool> {
    kernel: K,
    table: &'a [Block],
    digits: &'a [Digits],
    timing: Timing,
    curve: PhantomData<C>,
}

impl<C: BinaryCurve, K: Kernel, const PER_LANE: bool> Windows<'_, C, K, PER_LANE> {
    #[inline(always)]
    fn entry(&self, row: &[Block], index: usize, slot: usize) -> AffinePoints<C::Field, K> {
        let blocks = &row[index * AffinePoints::<C::Field, K>::BLOCKS..];
        if PER_LANE {
            AffinePoints::load_splat(self.kernel, blocks, slot)
        } else {
            AffinePoints::load(self.kernel, blocks, slot)
        }
    }

    #[inline(always)]
    fn select(&self, step: usize) -> AffinePoints<C::Field, K> {
        let kernel = self.kernel;
        let window = if PER_LANE { step } else { step * K::LANES };
        let mut digits = self.digits[0].get_several::<MAX_LANES>(window);
        if PER_LANE {
            for lane in 1..K::LANES {
                digits[lane] = self.digits[lane].get(window);
            }
        }
        let row_blocks = ENTRIES * AffinePoints::<C::Field, K>::BLOCKS;
        let (row, slot) =
            (&self.table[window / MAX_LANES * row_blocks..][..row_blocks], window % MAX_LANES);
        let zero = Lanes::zero(kernel);
        let mut picked = LambdaAffine { x: zero, l: zero };
        match self.timing {
            Timing::Constant => {
                let indices = LaneIndices::build(kernel, |lane| digits[lane].index);
                picked = scan(
                    ENTRIES,
                    picked,
                    inline!(|i| indices.is(i)),
                    inline!(|picked, i, mask| {
                        let entry = self.entry(row, i, slot);
                        picked.x = picked.x + entry.x.masked(mask);
                        picked.l = picked.l + entry.l.masked(mask);
                    }),
                );
            }
            Timing::Variable => repeat::<MAX_LANES>(
                K::LANES,
                inline!(|lane| {
                    let entry = self.entry(row, digits[lane].index.into(), slot);
                    picked.x = picked.x.insert(entry.x, lane);
                    picked.l = picked.l.insert(entry.l, lane);
                }),
            ),
        }
        picked.negate_where(LaneMask::build(kernel, |lane| digits[lane].negative.into()))
    }
}

impl<C: BinaryCurve, K: Kernel, const PER_LANE: bool> Comb for Windows<'_, C, K, PER_LANE> {
    type Sum = Points<C::Field, K>;

    #[inline(always)]
    fn start(&self) -> Self::Sum {
        self.select(0).to_projective()
    }

    #[inline(always)]
    fn add(&self, sum: &mut Self::Sum, step: usize, complete: bool) {
        let entry = self.select(step);
        if complete && self.timing == Timing::Constant {
            *sum = sum.plus::<C>(&entry.to_projective());
        } else {
            *sum = sum.hot().add_distinct_affine(entry.hot()).cold();
        }
    }
}
