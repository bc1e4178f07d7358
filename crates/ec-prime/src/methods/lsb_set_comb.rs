//! Fixed-base multiplication.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use ec_core::Scalar;
use ec_core::recode::{Digit, OddDigits};
use fp521::Lanes;
use fp521::kernel::Portable;
use fp521::methods::Product;
use zeroize::Zeroizing;

use super::{ThesisCurve, to_affine};
use crate::window::index_and_sign;
use crate::{AffinePoint, Point};

/// The modified LSB-set comb (Ali 2017, 5.4, after Faz-Hernández, Longa and Sánchez), with `TABLES`
/// tables of 2^(`WIDTH` − 1) affine points. The thesis has three tables.
///
/// The scalar is written in `WIDTH` rows. The first has digits ±1, and every other digit is zero or
/// has the sign of its column. A scalar of m bits takes about m/`WIDTH` additions, and `TABLES`
/// times fewer doublings.
///
/// `WIDTH` must be 2 to 7, and `TABLES` 1 to 4.
#[derive(Clone)]
pub struct LsbSetComb<C: ThesisCurve, P: Product, const WIDTH: usize, const TABLES: usize> {
    point: AffinePoint<C>,
    addends: Vec<C::Point<Portable<P>>>,
}

impl<C: ThesisCurve, P: Product, const WIDTH: usize, const TABLES: usize>
    LsbSetComb<C, P, WIDTH, TABLES>
{
    const ENTRIES: usize = 1 << (WIDTH - 1);
    /// The columns that a table serves. With one bit to spare, the recoding leaves no carry.
    const ROUNDS: usize = (Scalar::<C>::BITS + 1).div_ceil(WIDTH * TABLES);
    const COLUMNS: usize = Self::ROUNDS * TABLES;

    /// Builds the tables of `point`.
    pub fn new(point: &AffinePoint<C>) -> Self {
        const { assert!(2 <= WIDTH && WIDTH <= 7, "a comb's width must be 2 to 7") };
        const { assert!(1 <= TABLES && TABLES <= 4, "a comb must have 1 to 4 tables") };
        let mut power = Point::from(point.without_identity(&Scalar::ONE).0);
        let mut sums = vec![power; TABLES * Self::ENTRIES];
        for row in 0..WIDTH {
            for table in sums.chunks_exact_mut(Self::ENTRIES) {
                let filled = (1 << row) / 2;
                for i in filled..(2 * filled).max(1) {
                    table[i] = if row == 0 { power } else { table[i - filled] + power };
                }
                power = (0..Self::ROUNDS).fold(power, |power, _| power.double());
            }
        }
        let mut affine = vec![*point; sums.len()];
        Point::batch_to_affine(&sums, &mut affine);
        let addend = |point: &AffinePoint<C>| {
            C::addend(&C::from_affine(&point.elements().map(Lanes::from_element)))
        };
        Self { point: *point, addends: affine.iter().map(addend).collect() }
    }

    /// k times the point.
    pub fn mul(&self, k: &Scalar<C>) -> AffinePoint<C> {
        let columns = Self::recode(&Zeroizing::new(self.point.without_identity(k).1));
        let entry = |round: usize, table: usize| {
            let digit = index_and_sign(Portable::NEW, |_| columns[table * Self::ROUNDS + round]);
            C::lookup(&self.addends[table * Self::ENTRIES..][..Self::ENTRIES], digit, true)
        };
        // A sum and an addend have their digits in different places, so as integers they are neither
        // equal nor opposite. They can be so modulo n only in rounds where they may pass n.
        let spare_bits = WIDTH * Self::COLUMNS - Scalar::<C>::BITS;
        let complete_rounds = if C::IS_COMPLETE { 0 } else { spare_bits + 1 };
        debug_assert!(complete_rounds < Self::ROUNDS);

        let mut sum = C::from_addend(&entry(Self::ROUNDS - 1, 0));
        for round in (complete_rounds..Self::ROUNDS).rev() {
            let is_first = round + 1 == Self::ROUNDS;
            if !is_first {
                C::double_in_place(&mut sum, 1);
            }
            for table in usize::from(is_first)..TABLES {
                C::add_to(&mut sum, &entry(round, table), true, table + 1 < TABLES);
            }
        }
        let mut sum = C::projective(&sum);
        for round in (0..complete_rounds).rev() {
            sum = (0..TABLES).fold(C::double(&sum), |sum, table| {
                C::add(&sum, &C::projective(&entry(round, table)))
            });
        }
        to_affine(&sum)
    }

    /// Each column's sign, and as its index the rows above the first whose digit is not zero.
    fn recode(k: &Scalar<C>) -> Zeroizing<Vec<Digit>> {
        let digits = OddDigits::<1>::new(k, Scalar::<C>::BITS);
        let (odd, negated) = digits.as_odd();
        let is_negative = |column: usize| {
            if column + 1 < Self::COLUMNS { odd.bits(column + 1, 1) ^ 1 } else { 0 }
        };
        let sign = |column| Digit { index: 0, negative: (is_negative(column) ^ negated) as u8 };
        let (mut columns, mut carry) =
            (Zeroizing::new((0..Self::COLUMNS).map(sign).collect::<Vec<_>>()), 0);
        for row in 1..WIDTH {
            for (column, digit) in columns.iter_mut().enumerate() {
                let value = odd.bits(row * Self::COLUMNS + column, 1) + carry;
                digit.index |= (value as u8 & 1) << (row - 1);
                carry = value >> 1 | value & is_negative(column);
            }
        }
        columns
    }
}

impl<C: ThesisCurve, P: Product, const WIDTH: usize, const TABLES: usize> fmt::Debug
    for LsbSetComb<C, P, WIDTH, TABLES>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("LsbSetComb").field(&self.point).finish()
    }
}
