//! Variable-base multiplication.

use alloc::vec;

use ec_core::Scalar;
use ec_core::recode::OddDigits;
use fp521::Lanes;
use fp521::kernel::Portable;
use fp521::methods::Product;
use zeroize::Zeroizing;

use super::{ThesisCurve, to_affine};
use crate::AffinePoint;
use crate::window::index_and_sign;

/// kP by fixed windows of signed odd digits, with a table of 2^(`WIDTH` − 1) projective points
/// (Ali 2017, 5.4, after Bos, Costello, Longa and Naehrig): one doubling a bit and one addition a window.
///
/// `WIDTH` must be 2 to 7:
///
/// ```compile_fail,E0080
/// use ec_prime::{AffinePoint, Scalar, curves::P521, fp521::methods::Hybrid, methods};
/// methods::fixed_window::<P521, Hybrid, 8>(&AffinePoint::GENERATOR, &Scalar::ONE);
/// ```
pub fn fixed_window<C: ThesisCurve, P: Product, const WIDTH: usize>(
    point: &AffinePoint<C>,
    k: &Scalar<C>,
) -> AffinePoint<C> {
    const { assert!(2 <= WIDTH && WIDTH <= 7, "a window's width must be 2 to 7") };
    let (point, k) = point.without_identity(k);
    let mut multiple = C::from_affine(&point.elements().map(Lanes::<Portable<P>>::from_element));
    let (mut table, mut twice) = (vec![C::addend(&multiple); 1 << (WIDTH - 1)], multiple);
    C::double_in_place(&mut twice, 1);
    let step = C::addend(&twice);
    for entry in &mut table[1..] {
        C::add_to(&mut multiple, &step, false, true);
        *entry = C::addend(&multiple);
    }

    let count = OddDigits::<WIDTH>::needed::<C>();
    let digits = OddDigits::<WIDTH>::new(&Zeroizing::new(k), count);
    let entry = |position| {
        C::lookup(&table, index_and_sign(Portable::NEW, |_| digits.get(position)), false)
    };
    let mut sum = C::from_addend(&entry(count - 1));
    for position in (1..count - 1).rev() {
        C::double_in_place(&mut sum, WIDTH);
        C::add_to(&mut sum, &entry(position), false, false);
    }
    // As in the default windows, only the last addition can meet a special case.
    C::double_in_place(&mut sum, WIDTH);
    to_affine(&C::add(&C::projective(&sum), &C::projective(&entry(0))))
}
