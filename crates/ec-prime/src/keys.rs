//! The operations behind keys.

use ec_core::{CurvePoint, FieldBytes, Form, PointBytes, Result, Scalar};
use fp521::{Element, PrimeTier};
use subtle::Choice;
use zeroize::Zeroizing;

use crate::{AffinePoint, Point, PrimeCurve, vartime};
#[cfg(feature = "alloc")]
use crate::{PreparedPoint, batch};

/// The shared coordinate of a secret point, which is wiped.
fn shared_secret<C: PrimeCurve>(point: Point<C>) -> FieldBytes {
    Zeroizing::new(Zeroizing::new(point).to_affine()).shared_coordinate()
}

impl<C: PrimeCurve> CurvePoint<C> for AffinePoint<C> {
    type Tier = PrimeTier;
    #[cfg(feature = "alloc")]
    type Prepared = PreparedPoint<C>;

    const FORM: Form = C::FORM;
    const IDENTITY: Self = Self::IDENTITY;

    fn generator() -> Self {
        Self::GENERATOR
    }

    fn from_slice(bytes: &[u8]) -> Result<Self> {
        Self::from_slice(bytes)
    }

    fn to_bytes(&self) -> PointBytes {
        self.to_bytes()
    }

    fn to_compressed_bytes(&self) -> PointBytes {
        self.to_compressed_bytes()
    }

    fn is_identity(&self) -> Choice {
        self.is_identity()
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
        (Point::mul_base_vartime(k) + vartime::mul(q, l)).to_affine()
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
    fn prepare(&self) -> PreparedPoint<C> {
        PreparedPoint::new(self)
    }

    #[cfg(feature = "alloc")]
    fn agree_prepared(point: &PreparedPoint<C>, k: &Scalar<C>) -> FieldBytes {
        shared_secret(point * k)
    }

    #[cfg(feature = "alloc")]
    fn mul_base_add_prepared_vartime(k: &Scalar<C>, l: &Scalar<C>, q: &PreparedPoint<C>) -> Self {
        (Point::mul_base_vartime(k) + q.mul_vartime(l)).to_affine()
    }
}
