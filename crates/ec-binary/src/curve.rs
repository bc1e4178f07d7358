//! What a binary curve states about itself, and the constants that follow.

use core::marker::PhantomData;

use ec_core::table::Table;
use ec_core::{Curve, Integer};
use gf2m::{Field, Modulus};

/// A curve y² + xy = x³ + ax² + b over a binary field of odd degree, with cofactor 2 or 4.
///
/// ```
/// use ec_binary::{AffinePoint, BinaryCurve, Curve, Integer, Point, Scalar};
///
/// #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
/// struct Toy;
///
/// impl Curve for Toy {
///     type Affine = AffinePoint<Self>;
///     const NAME: &'static str = "Toy";
///     const A: Integer = Integer::ONE;
///     const B: Integer = Integer::ONE;
///     const GENERATOR: [Integer; 2] = [Integer::from_u64(77), Integer::from_u64(88)];
///     const ORDER: Integer = Integer::from_u64(71);
///     const COFACTOR: u8 = 2;
/// }
///
/// impl BinaryCurve for Toy {
///     type Field = ec_binary::gf2m::Trinomial<7, 1, 1>;
/// }
///
/// let minus_g = Point::<Toy>::mul_base(&Scalar::from(70));
/// assert_eq!(minus_g, -Point::generator());
/// ```
///
/// The build fails if the cofactor is not 2 or 4, if it contradicts a and b, or if G is not on the
/// curve. That n is prime and the order of G is not checked.
///
/// ```compile_fail,E0080
/// # use ec_binary::{AffinePoint, BinaryCurve, Curve, Integer, Point, Scalar};
/// # #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
/// # struct Toy;
/// impl Curve for Toy {
///     const COFACTOR: u8 = 8;
/// #     type Affine = AffinePoint<Self>;
/// #     const NAME: &'static str = "Toy";
/// #     const A: Integer = Integer::ONE;
/// #     const B: Integer = Integer::ONE;
/// #     const GENERATOR: [Integer; 2] = [Integer::from_u64(77), Integer::from_u64(88)];
/// #     const ORDER: Integer = Integer::from_u64(71);
/// }
/// # impl BinaryCurve for Toy {
/// #     type Field = ec_binary::gf2m::Trinomial<7, 1, 1>;
/// # }
/// let g = Point::<Toy>::generator().double();
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a binary curve",
    note = "the built-in ones are in `ec_binary::curves`; P-521 and E-521 are in `ec_prime`"
)]
pub trait BinaryCurve: Curve {
    /// The field of the coordinates.
    type Field: Field;

    /// Room for the table that makes kG several times faster, from
    /// [`generator_table!`](crate::generator_table).
    // Not a constant: before Rust 1.90 none may refer to a static that changes.
    fn generator_table() -> Option<&'static Table> {
        None
    }
}

/// Defines [`BinaryCurve::generator_table`] for the named curve: a `static` of its own, which
/// is filled on first use.
#[macro_export]
macro_rules! generator_table {
    ($curve:ty) => {
        #[inline]
        fn generator_table() -> Option<&'static $crate::Table> {
            $crate::__private::static_table!($crate::__private::table_blocks::<$curve>())
        }
    };
}

/// The checked parameters of `C`, as field elements.
pub(crate) struct Parameters<C>(PhantomData<C>);

impl<C: BinaryCurve> Parameters<C> {
    const MODULUS: Modulus = C::Field::MODULUS;

    /// Every formula needs a, so the checks of all parameters hang on it.
    const CHECKED_A: Integer = {
        let (f, [x, y]) = (Self::MODULUS, C::GENERATOR);
        assert!(C::COFACTOR == 2 || C::COFACTOR == 4, "the cofactor must be 2 or 4");
        let (values, mut i) = ([C::A, C::B, x, y], 0);
        while i < values.len() {
            assert!(values[i].bit_length_vartime() <= f.degree, "a, b and G must be in the field");
            i += 1;
        }
        assert!(C::B.bit_length_vartime() > 0, "b must not be zero");
        assert!(C::ORDER.0[0] % 2 == 1, "the order must be odd");
        // 4 divides the number of points if Tr(a) = 0, and 8 does if also Tr(b) = 0.
        let (trace_a, trace_b) = (f.trace_vartime(C::A), f.trace_vartime(C::B));
        assert!(trace_a == (C::COFACTOR == 2), "the cofactor is 2 exactly when Tr(a) = 1");
        assert!(trace_a || trace_b, "the cofactor is a multiple of 8, since Tr(a) = Tr(b) = 0");
        let right = f.add(f.mul_vartime(f.mul_vartime(x, x), f.add(x, C::A)), C::B);
        let difference = f.add(f.mul_vartime(y, f.add(x, y)), right);
        assert!(difference.bit_length_vartime() == 0, "G must be on the curve");
        C::A
    };

    pub(crate) const A_IS_ZERO: bool = Self::CHECKED_A.bit_length_vartime() == 0;
    pub(crate) const A_IS_ONE: bool = Self::CHECKED_A.bit_length_vartime() == 1;
    /// Whether the coefficients lie in GF(2), so that squaring maps the curve to itself.
    pub(crate) const IS_KOBLITZ: bool =
        Self::CHECKED_A.bit_length_vartime() <= 1 && C::B.bit_length_vartime() == 1;

    #[inline(always)]
    pub(crate) fn a() -> C::Field {
        C::Field::from_low_bits(&Self::CHECKED_A)
    }

    #[inline(always)]
    pub(crate) fn b() -> C::Field {
        C::Field::from_low_bits(&C::B)
    }

    const FOURTH_ROOT_OF_B: Integer = Self::MODULUS.sqrt_vartime(Self::MODULUS.sqrt_vartime(C::B));

    /// b^(−1/4).
    #[inline(always)]
    pub(crate) fn inverse_fourth_root_of_b() -> C::Field {
        C::Field::from_low_bits(
            &const { Self::MODULUS.div_vartime(Integer::ONE, Self::FOURTH_ROOT_OF_B) },
        )
    }

    /// b^(1/4).
    #[inline(always)]
    pub(crate) fn fourth_root_of_b() -> C::Field {
        C::Field::from_low_bits(&Self::FOURTH_ROOT_OF_B)
    }
}
