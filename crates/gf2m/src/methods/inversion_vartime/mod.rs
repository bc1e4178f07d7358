//! Inversion and division by the Euclidean algorithms, and by tables.
//!
//! Like [`Field::invert_or_zero`], every method here takes the inverse of zero to be zero.

pub mod almost_inverse;
pub mod binary_euclid;
pub mod euclid;
pub mod itoh_tsujii;
mod polynomial;

use alloc::vec::Vec;

use ec_core::{inline, invert};

use self::itoh_tsujii::ItohTsujii;
use super::{Single, is_zero_vartime};
use crate::kernel::Kernel;
use crate::{Field, Lanes};

/// A way to invert.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inversion {
    /// See [`euclid`].
    Euclid,
    /// See [`binary_euclid`].
    BinaryEuclid,
    /// See [`almost_inverse`].
    AlmostInverse,
    /// See [`itoh_tsujii`].
    ItohTsujii,
}

/// An [`Inversion`], with its tables.
#[derive(Clone, Debug)]
pub struct Inverter<F: Field>(Method<F>);

#[derive(Clone, Debug)]
enum Method<F: Field> {
    Euclidean(fn(&F) -> F),
    ItohTsujii(ItohTsujii<F>),
}

impl<F: Field> Inverter<F> {
    /// Builds the tables, if the method has any.
    pub fn new(method: Inversion) -> Self {
        Self(match method {
            Inversion::Euclid => Method::Euclidean(euclid::invert),
            Inversion::BinaryEuclid => Method::Euclidean(binary_euclid::invert),
            Inversion::AlmostInverse => Method::Euclidean(almost_inverse::invert),
            Inversion::ItohTsujii => Method::ItohTsujii(ItohTsujii::new()),
        })
    }

    /// 1/A.
    #[inline(always)]
    pub fn invert<K: Kernel, T: Single<F, K>>(&self, a: T) -> T {
        match &self.0 {
            Method::Euclidean(invert) => {
                a.with(Lanes::splat(a.lanes().kernel(), &invert(&a.lanes().lane(0))))
            }
            Method::ItohTsujii(tables) => tables.invert(a),
        }
    }

    /// Inverts all n `values` for 3(n − 1)M + I: Montgomery's simultaneous inversion.
    #[inline(always)]
    pub fn invert_all<K: Kernel, T: Single<F, K>>(&self, values: &mut [T]) {
        let Some(first) = values.first() else { return };
        first.lanes().kernel().run(inline!(|| {
            let mut nonzero = Vec::with_capacity(2 * values.len());
            for &value in &*values {
                if !is_zero_vartime(value.lanes()) {
                    nonzero.push(value);
                }
            }
            let count = nonzero.len();
            nonzero.extend_from_within(..);
            let (inverses, scratch) = nonzero.split_at_mut(count);
            invert::simultaneously(
                inverses,
                scratch,
                inline!(|a, b| *a * *b),
                inline!(|a| self.invert(*a)),
            );
            let mut next = 0;
            for value in values {
                if !is_zero_vartime(value.lanes()) {
                    (*value, next) = (inverses[next], next + 1);
                }
            }
        }));
    }
}
