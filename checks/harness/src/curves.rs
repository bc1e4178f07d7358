//! The curves that a program is built with.

use ecdh::ec_binary::{self, BinaryCurve};
use ecdh::ec_prime::{self, fp521};
use ecdh::sha2::{Sha256, Sha512};
use ecdh::{Curve, curves::*};

use crate::scheme::{Ecdsa, Ed521, Scheme};

/// A curve of the library.
pub trait BuiltIn: Curve {
    /// The field of the coordinates. Its methods are visible inside [`for_each_curve!`](crate::for_each_curve).
    type Field;
    /// The points to compute with, likewise.
    type Point;
    /// ECDSA in DER, with SHA-512 on P-521 and SHA-256 on the binary curves; Ed521 on E-521.
    type Scheme: Scheme<Self>;
}

macro_rules! built_in {
    ($family:ident, $field:ty, $scheme:ty: $($curve:ident)*) => {$(
        impl BuiltIn for $curve {
            type Field = $field;
            type Point = $family::Point<Self>;
            type Scheme = $scheme;
        }
    )*};
}

built_in!(ec_binary, <Self as BinaryCurve>::Field, Ecdsa<Sha256>:
    K163 K233 K283 K409 K571 B163 B233 B283 B409 B571 Sect163r1 Sect193r1 Sect193r2 Sect239k1 Curve2251);
built_in!(ec_prime, fp521::Element, Ecdsa<Sha512>: P521);
built_in!(ec_prime, fp521::Element, Ed521: E521);

/// Evaluates a block once for each curve of a group, with the given name standing for its type.
///
/// The groups are `all`, `ecdsa`, `binary` and `prime`. Curves that `ECDH_CURVES` leaves out are
/// not compiled.
#[macro_export]
macro_rules! for_each_curve {
    ($alias:ident in all $body:block) => {{
        $crate::for_each_curve!($alias in binary $body);
        $crate::for_each_curve!($alias in prime $body);
    }};
    ($alias:ident in ecdsa $body:block) => {{
        $crate::for_each_curve!($alias in binary $body);
        $crate::for_each_curve!($alias in [P521] $body);
    }};
    ($alias:ident in prime $body:block) => {
        $crate::for_each_curve!($alias in [P521 E521] $body)
    };
    ($alias:ident in binary $body:block) => {
        $crate::for_each_curve!($alias in [
            K163 K233 K283 K409 K571 B163 B233 B283 B409 B571
            Sect163r1 Sect193r1 Sect193r2 Sect239k1 Curve2251
        ] $body)
    };
    ($alias:ident in [$($curve:ident)*] $body:block) => {{$(
        $crate::if_built::$curve!({
            type $alias = $crate::ecdh::curves::$curve;
            $body
        });
    )*}};
}

/// The names of the curves that this program is built with.
#[macro_export]
macro_rules! built_curves {
    () => {{
        let mut names = Vec::new();
        $crate::for_each_curve!(C in all { names.extend([<C as $crate::ecdh::Curve>::NAME]) });
        names
    }};
}

/// For each curve, a macro of its name that keeps its input if the curve is built.
#[doc(hidden)]
pub mod if_built {
    #[macro_export]
    #[doc(hidden)]
    macro_rules! keep {
        ($block:block) => {
            $block
        };
    }

    #[macro_export]
    #[doc(hidden)]
    macro_rules! discard {
        ($block:block) => {};
    }

    macro_rules! gates {
        ($($curve:ident),*) => {$(
            #[cfg($curve)]
            pub use keep as $curve;
            #[cfg(not($curve))]
            pub use discard as $curve;
        )*};
    }
    ecdh::with_all_curves!(gates);
}
