//! The names of curves.

use core::fmt;
use core::str::FromStr;

use super::AnyCurve;
use crate::{Curve, Error, Result};

impl AnyCurve {
    /// The name of the curve's type, such as `K283`.
    pub fn name(self) -> &'static str {
        on_curve!(self, Self => C::NAME)
    }

    /// The name in SEC 2 and OpenSSL, such as `sect283k1`.
    pub fn sec_name(self) -> Option<&'static str> {
        on_curve!(self, Self => C::SEC_NAME)
    }

    /// The error for a key on the curve `found`.
    pub(super) fn but_found(self, found: Self) -> Error {
        Error::WrongCurve { expected: self.name(), found: found.name() }
    }
}

impl FromStr for AnyCurve {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let name = name.trim();
        let name = match *name.as_bytes() {
            // NIST's spelling has a hyphen after the letter: K-283.
            [letter, b'-', a, b, c] => &[letter, a, b, c],
            _ => name.as_bytes(),
        };
        let is_named = |curve: &Self| {
            let mut names = [Some(curve.name()), curve.sec_name()].into_iter().flatten();
            names.any(|known| name.eq_ignore_ascii_case(known.as_bytes()))
        };
        Self::ALL.iter().copied().find(is_named).ok_or(Error::UnknownCurveName)
    }
}

impl fmt::Display for AnyCurve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
