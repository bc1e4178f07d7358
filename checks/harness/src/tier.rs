//! The tiers of both families of fields as one type.

use std::fmt;

use ecdh::tier::{BinaryTier, PrimeTier, Tier};
use reference::{Curve, Equation};

/// A tier of either family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnyTier {
    /// A tier of the binary fields.
    Binary(BinaryTier),
    /// A tier of the field modulo 2^521 − 1.
    Prime(PrimeTier),
}

impl AnyTier {
    /// Every tier, whether this CPU has it or not.
    pub fn all() -> impl Iterator<Item = Self> {
        let binary = BinaryTier::ALL.iter().copied().map(Self::Binary);
        binary.chain(PrimeTier::ALL.iter().copied().map(Self::Prime))
    }

    /// The tiers on which this CPU can run the named curve, the best first.
    pub fn of(curve: &str) -> Vec<Self> {
        match Curve::named(curve).equation {
            Equation::Binary { .. } => BinaryTier::supported().rev().map(Self::Binary).collect(),
            _ => PrimeTier::supported().rev().map(Self::Prime).collect(),
        }
    }

    /// Runs `body` on this tier, and panics if another was chosen.
    pub fn run<R>(self, body: impl FnOnce() -> R) -> R {
        fn checked<T: Tier, R>(tier: T, body: impl FnOnce() -> R) -> R {
            tier.scope(|| {
                assert_eq!(T::current(), tier, "this CPU lacks the tier");
                body()
            })
        }
        match self {
            Self::Binary(tier) => checked(tier, body),
            Self::Prime(tier) => checked(tier, body),
        }
    }
}

impl fmt::Display for AnyTier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Binary(tier) => tier.fmt(f),
            Self::Prime(tier) => tier.fmt(f),
        }
    }
}
