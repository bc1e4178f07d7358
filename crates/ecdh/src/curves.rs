//! The 17 built-in curves. Only those that a program names are compiled into it.
//!
//! | Security | Koblitz | Other binary | Prime |
//! | --- | --- | --- | --- |
//! | 80 bits | [`K163`] | [`B163`], [`Sect163r1`] | |
//! | 96 bits | | [`Sect193r1`], [`Sect193r2`] | |
//! | 112 bits | [`K233`], [`Sect239k1`] | [`B233`], [`Curve2251`] | |
//! | 128 bits | [`K283`] | [`B283`] | |
//! | 192 bits | [`K409`] | [`B409`] | |
//! | 256 bits | [`K571`] | [`B571`] | [`P521`], [`E521`] |

#[doc(inline)]
pub use ec_binary::curves::{
    B163, B233, B283, B409, B571, Curve2251, K163, K233, K283, K409, K571, Sect163r1, Sect193r1,
    Sect193r2, Sect239k1,
};
#[doc(inline)]
pub use ec_prime::curves::{E521, P521};

/// Calls the macro `$callback` with the names of all built-in curves, separated by commas.
///
/// ```
/// use ecdh::Curve;
///
/// macro_rules! names {
///     ($($curve:ident),*) => { [$(ecdh::curves::$curve::NAME),*] };
/// }
/// assert_eq!(ecdh::with_all_curves!(names).len(), 17);
/// ```
#[macro_export]
macro_rules! with_all_curves {
    ($callback:ident) => {
        $callback! {
            K163, B163, K233, B233, K283, B283, K409, B409, K571, B571,
            Sect163r1, Sect193r1, Sect193r2, Sect239k1, Curve2251, P521, E521
        }
    };
}
