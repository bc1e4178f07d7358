//! One multiplication on the twisted curve, with a point's four extended coordinates in four lanes.
//! A doubling or addition is two rounds of products (Hisil, Wong, Carter and Dawson 2008), and is
//! right for all points of odd order.

use ec_core::recode::OddDigits;
use ec_core::{Scalar, inline};
use fp521::{Element, Kernel, Lanes, Mask};
use zeroize::Zeroizing;

use super::TWICE_TWISTED_D;
use super::completed::{Completed, PLAIN, TWISTED};
use crate::Point;
use crate::curves::E521;
use crate::shape::Shape;
use crate::vartime::SlidingWindows;
use crate::window::{ENTRIES, WIDTH, index_and_sign, pick};

/// [X, Y, Z, T], reduced.
#[derive(Clone, Copy)]
struct Extended<K: Kernel>(Lanes<K>);

/// [Y − X, Y + X, 2Z, 2dT].
#[derive(Clone, Copy)]
struct Addend<K: Kernel>(Lanes<K>);

impl<K: Kernel> Extended<K> {
    /// The image of a point of E-521.
    #[inline(always)]
    fn enter(kernel: K, &[x, y]: &[Element; 2]) -> Self {
        let image =
            Completed::double::<PLAIN, TWISTED>(&Point::<E521>::new(x, y, Element::ONE).to_lanes());
        let p = image.projective();
        let coordinates = [p.x, p.y, p.z, image.t()];
        Self(Lanes::from_fn(kernel, |lane| coordinates[lane].to_element()))
    }

    /// The projective coordinates of the image on E-521.
    #[inline(always)]
    fn leave(&self) -> [Element; 3] {
        let p = Point::<E521>::new(self.0.lane(0), self.0.lane(1), self.0.lane(2)).to_lanes();
        Completed::double::<TWISTED, PLAIN>(&p).projective().lane::<E521>(0).coordinates
    }

    #[inline(always)]
    fn identity(kernel: K) -> Self {
        Self(Lanes::from_fn(kernel, |lane| Element::from([0, 1, 1, 0][lane])))
    }

    /// The point (E/G, H/F) from [E, G, F, H].
    #[inline(always)]
    fn from_fractions(parts: &Lanes<K>) -> Self {
        Self(parts.mul(&parts.shuffle([2, 3, 1, 0])))
    }

    /// H = X² + Y², G = X² − Y², E = H − (X + Y)² and F = G + 2Z².
    #[inline(always)]
    fn double(&self) -> Self {
        // [X + Y, Y, Z, X]²
        let squares = self.0.shuffle([1, 1, 2, 0]).add_scaled(&self.0, [1, 0, 0, 0]).square();
        let h_g = squares.broadcast(3).add_scaled(&squares.broadcast(1), [1, -1, -1, 1]);
        Self::from_fractions(&h_g.add_scaled(&squares, [-1, 0, 2, 0]))
    }

    /// [Y − X, Y + X, Z, T].
    #[inline(always)]
    fn mixed(&self) -> Lanes<K> {
        self.0.shuffle([1, 0, 2, 3]).add_scaled(&self.0, [-1, 1, 0, 0])
    }

    /// With the products [A, B, D, C]: E = B − A, G = D + C, F = D − C and H = B + A.
    #[inline(always)]
    fn add(&self, other: &Addend<K>) -> Self {
        let products = self.mixed().mul(&other.0);
        let (b_d, a_c) = (products.shuffle([1, 2, 2, 1]), products.shuffle([0, 3, 3, 0]));
        Self::from_fractions(&b_d.add_scaled(&a_c, [-1, 1, -1, 1]))
    }

    /// Doubles `count` times and then adds. This is the one copy of both formulas.
    #[inline(always)]
    fn double_and_add(&mut self, count: usize, addend: &Addend<K>) {
        self.0.kernel().run(inline!(|| {
            let mut point = *self;
            for _ in 0..count {
                point = point.double();
            }
            *self = point.add(addend);
        }));
    }

    /// P, 3P, 5P and so on.
    #[inline(always)]
    fn odd_multiples(mut self, table: &mut [Addend<K>; ENTRIES]) {
        let kernel = self.0.kernel();
        let factors = [
            Element::ONE,
            Element::ONE,
            Element::from(2),
            Element::from_low_bits(&TWICE_TWISTED_D),
        ];
        let factors = Lanes::from_fn(kernel, |lane| factors[lane]);
        let addend =
            inline!(|point: &Self| kernel.run(inline!(|| Addend(point.mixed().mul(&factors)))));
        table[0] = addend(&self);
        let mut twice = self;
        twice.double_and_add(0, &table[0]);
        let step = addend(&twice);
        for entry in &mut table[1..] {
            self.double_and_add(0, &step);
            *entry = addend(&self);
        }
    }
}

impl<K: Kernel> Addend<K> {
    #[inline(always)]
    fn negate_if(&self, mask: Mask<K>) -> Self {
        Self(self.0.select(&self.0.shuffle([1, 0, 2, 3]).blend(&-self.0, [3]), mask))
    }
}

/// The odd multiples of the image of `point`.
#[inline(always)]
fn fill<K: Kernel>(kernel: K, point: &[Element; 2], table: &mut [Addend<K>; ENTRIES]) {
    kernel.run(inline!(|| Extended::enter(kernel, point).odd_multiples(table)));
}

/// The projective coordinates of kP, by fixed windows.
#[inline(always)]
pub(super) fn mul<K: Kernel>(kernel: K, point: &[Element; 2], k: &Scalar<E521>) -> [Element; 3] {
    let mut table = [Addend(Lanes::zero(kernel)); ENTRIES];
    fill(kernel, point, &mut table);
    let count = OddDigits::<WIDTH>::needed::<E521>();
    let digits = OddDigits::<WIDTH>::new(&Zeroizing::new(E521::working_scalar(k)), count);
    let mut sum = Extended::identity(kernel);
    for position in (0..count).rev() {
        let digit = digits.get(position);
        let (index, negative) = index_and_sign(kernel, inline!(|_| digit));
        let addend = Addend(pick(&table, |addend| &addend.0, index)).negate_if(negative);
        sum.double_and_add(if position + 1 < count { WIDTH } else { 0 }, &addend);
    }
    sum.leave()
}

/// [`mul`] for a public k, by sliding windows.
#[inline(always)]
pub(super) fn mul_vartime<K: Kernel>(
    kernel: K,
    point: &[Element; 2],
    k: &Scalar<E521>,
) -> [Element; 3] {
    let mut table = [Addend(Lanes::zero(kernel)); ENTRIES];
    fill(kernel, point, &mut table);
    let mut sum = Extended::identity(kernel);
    for (doublings, digit) in SlidingWindows::new_vartime(k).steps() {
        let negative = Mask::from_fn(kernel, |_| digit.negative.into());
        sum.double_and_add(doublings, &table[usize::from(digit.index)].negate_if(negative));
    }
    sum.leave()
}
