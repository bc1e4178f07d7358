//! The enums with one variant for each built-in curve, and the `match` over them.

use crate::{PublicKey, SecretKey, curves, with_all_curves};

macro_rules! define {
    ($($curve:ident),*) => { define!(($) $($curve),*); };
    // `$d` is a dollar sign, with which to write the inner macro.
    (($d:tt) $($curve:ident),*) => {
        /// One of the built-in curves (feature `any`).
        ///
        /// It parses from the type's name, the NIST name or the SEC name, in any letter case:
        /// `K283`, `k-283`, `sect283k1`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum AnyCurve {
            $(#[doc = concat!("[`curves::", stringify!($curve), "`].")] $curve,)*
        }

        impl AnyCurve {
            /// All built-in curves.
            pub const ALL: &'static [Self] = &[$(Self::$curve),*];
        }

        /// A [`SecretKey`] on the curve that a file or a name gives (feature `any`).
        ///
        /// ```
        /// use ecdh::{AnyPublicKey, AnySecretKey};
        ///
        /// let file = AnySecretKey::generate("sect283k1".parse()?)?.public_key().to_pem()?;
        ///
        /// let peer = AnyPublicKey::from_pem(&file)?;
        /// let shared = AnySecretKey::generate(peer.curve())?.diffie_hellman(&peer)?;
        /// assert_eq!(shared.raw_secret_bytes().len(), 36);
        /// # Ok::<(), ecdh::Error>(())
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum AnySecretKey {
            $(#[doc = concat!("A key on ", stringify!($curve), ".")] $curve(SecretKey<curves::$curve>),)*
        }

        /// A [`PublicKey`] on the curve that a file or a name gives (feature `any`).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum AnyPublicKey {
            $(#[doc = concat!("A key on ", stringify!($curve), ".")] $curve(PublicKey<curves::$curve>),)*
        }

        $(
            conversions!(AnySecretKey, SecretKey, $curve);
            conversions!(AnyPublicKey, PublicKey, $curve);
        )*

        /// Evaluates the body with the type `C` set to the value's curve, and for a key with the
        /// typed key bound to the pattern.
        macro_rules! on_curve {
            ($d value:expr, $d any:ident $d(($d key:pat))? => $d body:expr) => {
                match $d value {$(
                    $d any::$curve $d(($d key))? => {
                        #[allow(dead_code, reason = "not every body names the curve")]
                        type C = crate::curves::$curve;
                        $d body
                    }
                )*}
            };
        }
    };
}

macro_rules! conversions {
    ($any:ident, $key:ident, $curve:ident) => {
        impl From<$key<curves::$curve>> for $any {
            fn from(key: $key<curves::$curve>) -> Self {
                Self::$curve(key)
            }
        }

        impl TryFrom<$any> for $key<curves::$curve> {
            type Error = crate::Error;

            fn try_from(key: $any) -> crate::Result<Self> {
                match key {
                    $any::$curve(key) => Ok(key),
                    other => Err(AnyCurve::$curve.but_found(other.curve())),
                }
            }
        }

        impl From<&$key<curves::$curve>> for AnyCurve {
            fn from(_: &$key<curves::$curve>) -> Self {
                Self::$curve
            }
        }
    };
}

with_all_curves!(define);
