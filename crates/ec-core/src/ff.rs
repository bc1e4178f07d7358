//! [`Scalar`] as a field of the `ff` crate (feature `group`).

use core::marker::PhantomData;

use crypto_bigint::U576;
use crypto_bigint::modular::{FixedMontyForm, FixedMontyParams};
use group::ff::{Field, PrimeField, helpers};
use rand_core::TryRng;
use subtle::{Choice, CtOption};

use crate::{Curve, FieldBytes, Integer, Scalar};

/// A curve whose scalars implement the traits of `ff`, and whose points those of `group`.
#[diagnostic::on_unimplemented(
    message = "`ff` and `group` need a primitive root modulo the order of `{Self}`",
    note = "generic code needs the bound `C: PrimitiveRoot`; implement it for a curve of your own"
)]
pub trait PrimitiveRoot: Curve {
    /// The smallest generator of the multiplicative group modulo n.
    ///
    /// On B-409, K-571, B-571 and P-521, n − 1 is not fully factored here. There it is the
    /// smallest non-residue that passes the test for each known factor.
    const PRIMITIVE_ROOT: u64;
}

/// The [`Scalar::BYTES`] bytes of a scalar for `ff`. They are little-endian, unlike
/// [`Scalar::to_bytes`], because `group`'s wNAF and most other generic code assume so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScalarRepr<C>(FieldBytes, PhantomData<C>);

impl<C: Curve> Default for ScalarRepr<C> {
    fn default() -> Self {
        Self(FieldBytes::zeros(Scalar::<C>::BYTES), PhantomData)
    }
}

impl<C> AsRef<[u8]> for ScalarRepr<C> {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl<C> AsMut<[u8]> for ScalarRepr<C> {
    fn as_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

impl<C: PrimitiveRoot> Field for Scalar<C> {
    const ZERO: Self = Self::ZERO;
    const ONE: Self = Self::ONE;

    fn try_random<R: TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        Self::try_random(rng)
    }

    fn square(&self) -> Self {
        Self::square(self)
    }

    fn double(&self) -> Self {
        Self::double(self)
    }

    fn invert(&self) -> CtOption<Self> {
        Self::invert(self)
    }

    fn sqrt(&self) -> CtOption<Self> {
        let exponent = const { Integer::from_uint(&Constants::<C>::T.shr_vartime(1)) };
        helpers::sqrt_tonelli_shanks(self, &exponent.0[..Self::BITS.div_ceil(64)])
    }

    fn sqrt_ratio(num: &Self, div: &Self) -> (Choice, Self) {
        helpers::sqrt_ratio_generic(num, div)
    }
}

impl<C: PrimitiveRoot> PrimeField for Scalar<C> {
    type Repr = ScalarRepr<C>;

    const MODULUS: &'static str = match str::from_utf8(&Constants::<C>::ORDER_IN_HEX) {
        Ok(digits) => digits.trim_ascii_end(),
        Err(_) => unreachable!(),
    };
    const NUM_BITS: u32 = Self::BITS as u32;
    const CAPACITY: u32 = Self::NUM_BITS - 1;
    const S: u32 = Constants::<C>::N_MINUS_1.trailing_zeros();
    const TWO_INV: Self = scalar(&Constants::<C>::ONE.div_by_2());
    const MULTIPLICATIVE_GENERATOR: Self = scalar(&Constants::<C>::G);
    const ROOT_OF_UNITY: Self = scalar(&Constants::<C>::ROOT);
    const ROOT_OF_UNITY_INV: Self =
        scalar(&Constants::<C>::ROOT.pow_vartime(&U576::MAX.shr(U576::BITS - Self::S)));
    const DELTA: Self = scalar(&Constants::<C>::G.pow_vartime(&U576::ONE.shl(Self::S)));

    fn from_repr(mut repr: Self::Repr) -> CtOption<Self> {
        repr.0.reverse();
        Self::from_integer(Integer::from_be_bytes(&repr.0))
    }

    fn to_repr(&self) -> Self::Repr {
        let mut bytes = self.to_bytes();
        bytes.reverse();
        ScalarRepr(bytes, PhantomData)
    }

    fn is_odd(&self) -> Choice {
        Self::is_odd(self)
    }
}

type Residue = FixedMontyForm<{ U576::LIMBS }>;

/// What the compiler works out from n and the primitive root g, with n − 1 = 2^S · T.
struct Constants<C>(PhantomData<C>);

impl<C: PrimitiveRoot> Constants<C> {
    const N: U576 = C::ORDER.to_uint();
    const N_MINUS_1: U576 = Self::N.wrapping_sub(&U576::ONE);
    const T: U576 = Self::N_MINUS_1.shr_vartime(Scalar::<C>::S);
    const PARAMS: FixedMontyParams<{ U576::LIMBS }> =
        FixedMontyParams::new_vartime(Self::N.to_odd().expect_copied("the order must be odd"));
    const ONE: Residue = Residue::one(&Self::PARAMS);
    const G: Residue = Residue::new(&U576::from_u64(C::PRIMITIVE_ROOT), &Self::PARAMS);
    const ROOT: Residue = Self::G.pow_vartime(&Self::T);

    /// `0x` and the digits, padded with spaces.
    const ORDER_IN_HEX: [u8; 146] = {
        let (mut text, digits, mut i) = ([b' '; 146], Scalar::<C>::BITS.div_ceil(4), 0);
        (text[0], text[1]) = (b'0', b'x');
        while i < digits {
            text[1 + digits - i] = b"0123456789abcdef"[C::ORDER.bits(4 * i, 4) as usize];
            i += 1;
        }
        text
    };
}

const fn scalar<C: Curve>(value: &Residue) -> Scalar<C> {
    Scalar::from_reduced(Integer::from_uint(&value.retrieve()))
}
