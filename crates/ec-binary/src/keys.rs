//! The operations behind keys.

use ec_core::{CurvePoint, FieldBytes, Form, PointBytes, Result, Scalar};
use gf2m::{BinaryTier, Field};
use subtle::Choice;

use crate::mul::{self, FixedBase};
use crate::{AffinePoint, BinaryCurve, Point};
#[cfg(feature = "alloc")]
use crate::{PreparedPoint, batch};

impl<C: BinaryCurve> CurvePoint<C> for AffinePoint<C> {
    type Tier = BinaryTier;
    #[cfg(feature = "alloc")]
    type Prepared = PreparedPoint<C>;

    const FORM: Form =
        Form::Binary { degree: C::Field::MODULUS.degree, taps: C::Field::MODULUS.taps };
    const IDENTITY: Self = Self::IDENTITY;

    fn generator() -> Self {
        Self::generator()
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
        self.x.to_bytes()
    }

    fn mul_base(k: &Scalar<C>) -> Self {
        Point::mul_base(k).to_affine()
    }

    fn agree(&self, k: &Scalar<C>) -> FieldBytes {
        mul::x_only(self, k).to_bytes()
    }

    fn mul_base_add_vartime(k: &Scalar<C>, l: &Scalar<C>, q: &Self) -> Self {
        let product = mul::shortcut_vartime(&q.into(), l).unwrap_or_else(|| mul::affine(q, l));
        (FixedBase::sum_vartime([(&FixedBase::generator(), k)]) + product).to_affine()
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
        batch::agree(pairs, emit);
    }

    #[cfg(feature = "alloc")]
    fn prepare(&self) -> PreparedPoint<C> {
        PreparedPoint::new(self)
    }

    #[cfg(feature = "alloc")]
    fn agree_prepared(point: &PreparedPoint<C>, k: &Scalar<C>) -> FieldBytes {
        mul::x_of(&(point * k)).to_bytes()
    }

    #[cfg(feature = "alloc")]
    fn mul_base_add_prepared_vartime(k: &Scalar<C>, l: &Scalar<C>, q: &PreparedPoint<C>) -> Self {
        FixedBase::sum_vartime([(&FixedBase::generator(), k), (&q.base(), l)]).to_affine()
    }
}
