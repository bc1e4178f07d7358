//! Byte strings that need no heap.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::{Deref, DerefMut};

use subtle::{Choice, ConstantTimeEq};
use zeroize::Zeroize;

/// A byte string on the stack, whose length the curve fixes. It is used as a `[u8]`, and
/// compares in constant time.
#[derive(Clone, Copy)]
pub struct Bytes<const CAPACITY: usize> {
    buffer: [u8; CAPACITY],
    len: usize,
}

/// An encoded coordinate or scalar.
pub type FieldBytes = Bytes<72>;

/// An encoded point.
pub type PointBytes = Bytes<145>;

impl<const CAPACITY: usize> Bytes<CAPACITY> {
    /// `len` zeros.
    ///
    /// # Panics
    /// If `len` exceeds the capacity.
    #[inline]
    pub const fn zeros(len: usize) -> Self {
        assert!(len <= CAPACITY);
        Self { buffer: [0; CAPACITY], len }
    }

    /// The `parts`, one after the other.
    ///
    /// # Panics
    /// If together they exceed the capacity.
    #[inline]
    pub fn concat(parts: &[&[u8]]) -> Self {
        let mut bytes = Self::zeros(0);
        for part in parts {
            bytes.buffer[bytes.len..][..part.len()].copy_from_slice(part);
            bytes.len += part.len();
        }
        bytes
    }

    /// The bytes.
    #[inline]
    pub fn as_slice(&self) -> &[u8] {
        &self.buffer[..self.len]
    }
}

impl<const CAPACITY: usize> Deref for Bytes<CAPACITY> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        self.as_slice()
    }
}

impl<const CAPACITY: usize> DerefMut for Bytes<CAPACITY> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.buffer[..self.len]
    }
}

impl<const CAPACITY: usize> AsRef<[u8]> for Bytes<CAPACITY> {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl<const CAPACITY: usize> ConstantTimeEq for Bytes<CAPACITY> {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.as_slice().ct_eq(other)
    }
}

impl<const CAPACITY: usize> PartialEq for Bytes<CAPACITY> {
    fn eq(&self, other: &Self) -> bool {
        self.ct_eq(other).into()
    }
}

impl<const CAPACITY: usize> Eq for Bytes<CAPACITY> {}

impl<const CAPACITY: usize> Hash for Bytes<CAPACITY> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_slice().hash(state);
    }
}

impl<const CAPACITY: usize> Zeroize for Bytes<CAPACITY> {
    #[inline]
    fn zeroize(&mut self) {
        self.buffer.fill(0);
        zeroize::optimization_barrier(&self.buffer);
    }
}

impl<const CAPACITY: usize> fmt::LowerHex for Bytes<CAPACITY> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl<const CAPACITY: usize> fmt::Debug for Bytes<CAPACITY> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::LowerHex::fmt(self, f)
    }
}
