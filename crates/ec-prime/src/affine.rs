//! Points in affine form, and the operations behind keys.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;
use core::ops::{Mul, Neg};

use ec_core::{
    CurvePoint, Error, FieldBytes, Form, Integer, PointBytes, Result, Scalar, barrier,
    operator_forms,
};
use fp521::{Element, PrimeTier};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use zeroize::{DefaultIsZeroes, Zeroizing};

use crate::{Point, PrimeCurve};
#[cfg(feature = "alloc")]
use crate::{Prepared, batch};

/// A point of the prime-order subgroup of `C`, as its x and y. Encoding and decoding are in
/// [`CurvePoint`].
#[derive(Clone, Copy)]
pub struct Affine<C: PrimeCurve>([Integer; 2], PhantomData<C>);

impl<C: PrimeCurve> Affine<C> {
    /// The neutral element.
    pub const IDENTITY: Self = Self(C::IDENTITY, PhantomData);
    /// The base point G.
    pub const GENERATOR: Self = Self(C::GENERATOR, PhantomData);

    /// The point (x, y), if that is on the curve and in the subgroup.
    pub fn from_coordinates(x: Element, y: Element) -> Result<Self> {
        C::check(&x, &y).map(|()| Self::new(&[x, y]))
    }

    /// x, which counts as zero for the identity of P-521.
    pub fn x(&self) -> Element {
        Element::from_low_bits(&self.0[0])
    }

    /// y, which counts as zero for the identity of P-521.
    pub fn y(&self) -> Element {
        Element::from_low_bits(&self.0[1])
    }

    pub(crate) fn new([x, y]: &[Element; 2]) -> Self {
        Self([x.to_integer(), y.to_integer()], PhantomData)
    }

    pub(crate) fn elements(&self) -> [Element; 2] {
        [self.x(), self.y()]
    }

    /// A point other than the identity, and a scalar, whose product is k·`self`.
    pub(crate) fn without_identity(&self, k: &Scalar<C>) -> (Self, Scalar<C>) {
        let is_identity = self.is_identity();
        (
            Self::conditional_select(self, &Self::GENERATOR, is_identity),
            Scalar::conditional_select(k, &Scalar::ZERO, is_identity),
        )
    }
}

/// The shared coordinate of a secret point, which is wiped.
fn shared_secret<C: PrimeCurve>(point: Point<C>) -> FieldBytes {
    Zeroizing::new(Zeroizing::new(point).to_affine()).shared_coordinate()
}

impl<C: PrimeCurve> CurvePoint<C> for Affine<C> {
    type Tier = PrimeTier;
    #[cfg(feature = "alloc")]
    type Prepared = Prepared<C>;

    const FORM: Form = C::FORM;
    const IDENTITY: Self = Self::IDENTITY;

    fn generator() -> Self {
        Self::GENERATOR
    }

    fn from_slice(bytes: &[u8]) -> Result<Self> {
        C::decode(bytes).map(|coordinates| Self::new(&coordinates))
    }

    fn to_bytes(&self) -> PointBytes {
        C::encode(&self.0, false)
    }

    fn to_compressed_bytes(&self) -> PointBytes {
        C::encode(&self.0, true)
    }

    fn is_identity(&self) -> Choice {
        self.ct_eq(&Self::IDENTITY)
    }

    fn shared_coordinate(&self) -> FieldBytes {
        self.0[C::SHARED].to_be_bytes(Element::BYTES)
    }

    fn mul_base(k: &Scalar<C>) -> Self {
        Zeroizing::new(Point::mul_base(k)).to_affine()
    }

    fn agree(&self, k: &Scalar<C>) -> FieldBytes {
        shared_secret(Point::mul_affine(self, k))
    }

    fn mul_base_add_vartime(k: &Scalar<C>, l: &Scalar<C>, q: &Self) -> Self {
        (Point::mul_base(k) + Point::mul_affine(q, l)).to_affine()
    }

    #[cfg(feature = "alloc")]
    fn mul_base_batch(scalars: &mut dyn Iterator<Item = Scalar<C>>, emit: &mut dyn FnMut(Self)) {
        batch::mul_base(scalars, emit);
    }

    #[cfg(feature = "alloc")]
    fn agree_batch(
        pairs: &mut dyn Iterator<Item = (Scalar<C>, Self)>,
        emit: &mut dyn FnMut(&FieldBytes),
    ) {
        batch::mul(pairs, &mut |point| emit(&Zeroizing::new(point.shared_coordinate())));
    }

    #[cfg(feature = "alloc")]
    fn prepare(&self) -> Prepared<C> {
        Prepared::new(self)
    }

    #[cfg(feature = "alloc")]
    fn agree_prepared(point: &Prepared<C>, k: &Scalar<C>) -> FieldBytes {
        shared_secret(point * k)
    }

    #[cfg(feature = "alloc")]
    fn mul_base_add_prepared_vartime(k: &Scalar<C>, l: &Scalar<C>, q: &Prepared<C>) -> Self {
        (Point::mul_base(k) + q * l).to_affine()
    }
}

impl<C: PrimeCurve> From<Point<C>> for Affine<C> {
    fn from(point: Point<C>) -> Self {
        point.to_affine()
    }
}

impl<C: PrimeCurve> TryFrom<&[u8]> for Affine<C> {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self> {
        Self::from_slice(bytes)
    }
}

impl<C: PrimeCurve> Neg for Affine<C> {
    type Output = Self;

    fn neg(mut self) -> Self {
        self.0[1 - C::SHARED] = (-self.elements()[1 - C::SHARED]).to_integer();
        self
    }
}

operator_forms!([C: PrimeCurve] Affine<C>, Neg);

impl<C: PrimeCurve> Mul<Scalar<C>> for Affine<C> {
    type Output = Point<C>;

    fn mul(self, k: Scalar<C>) -> Point<C> {
        Point::mul_affine(&self, &k)
    }
}

impl<C: PrimeCurve> Mul<&Scalar<C>> for &Affine<C> {
    type Output = Point<C>;

    fn mul(self, k: &Scalar<C>) -> Point<C> {
        Point::mul_affine(self, k)
    }
}

impl<C: PrimeCurve> ConstantTimeEq for Affine<C> {
    fn ct_eq(&self, other: &Self) -> Choice {
        Choice::from(
            (self.0[0].equal_mask(&other.0[0]) & self.0[1].equal_mask(&other.0[1]) & 1) as u8,
        )
    }
}

impl<C: PrimeCurve> ConditionallySelectable for Affine<C> {
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        let mask = barrier::mask(choice.unwrap_u8().into());
        Self([0, 1].map(|i| a.0[i].select(&b.0[i], mask)), PhantomData)
    }
}

impl<C: PrimeCurve> PartialEq for Affine<C> {
    fn eq(&self, other: &Self) -> bool {
        self.ct_eq(other).into()
    }
}

impl<C: PrimeCurve> Eq for Affine<C> {}

impl<C: PrimeCurve> Hash for Affine<C> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<C: PrimeCurve> Default for Affine<C> {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl<C: PrimeCurve> DefaultIsZeroes for Affine<C> {}

impl<C: PrimeCurve> fmt::Debug for Affine<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Affine<{}>({:x})", C::NAME, self.to_bytes())
    }
}
