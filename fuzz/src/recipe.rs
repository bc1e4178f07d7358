//! Numbers and damage, as the fuzzer describes them.

use arbitrary::Arbitrary;
use ecdh::{Curve, Scalar, SecretKey};
use reference::{BigUint, TestRng};

/// A number below some bound. Random bytes would almost never give the special ones.
#[derive(Arbitrary, Clone, Debug)]
pub(crate) enum Number {
    Random(u16),
    Bytes(Box<[u8; 72]>),
    NearZero(i8),
    NearFraction {
        sixteenths: u8,
        offset: i8,
    },
    NearPower {
        bit: u16,
        offset: i8,
        negated: bool,
    },
    /// Alternating runs of ones and zeros, which make long carries.
    Runs([u8; 8]),
}

impl Number {
    pub(crate) fn below(&self, bound: &BigUint) -> BigUint {
        let one = BigUint::from(1u8);
        let plus = |base: BigUint, offset: i8| {
            let lifted = base + bound * 128u8;
            if offset < 0 { lifted - offset.unsigned_abs() } else { lifted + offset.unsigned_abs() }
        };
        let value = match *self {
            Self::Random(seed) => TestRng::new(seed.into()).below(bound),
            Self::Bytes(ref bytes) => BigUint::from_bytes_le(&bytes[..]),
            Self::NearZero(offset) => plus(BigUint::ZERO, offset / 4),
            Self::NearFraction { sixteenths, offset } => {
                plus(bound * sixteenths / 16u8, offset / 16)
            }
            Self::NearPower { bit, offset, negated } => {
                let power = one << (u64::from(bit) % bound.bits());
                plus(if negated { bound - power } else { power }, offset / 16)
            }
            Self::Runs(lengths) => {
                let append =
                    |value: BigUint, runs: &[u8]| (((value + 1u8) << runs[0]) - 1u8) << runs[1];
                lengths.chunks(2).fold(BigUint::ZERO, append) % (one << bound.bits())
            }
        };
        value % bound
    }

    /// The number modulo the order, for the model and for the library.
    pub(crate) fn scalar<C: Curve>(&self) -> (BigUint, Scalar<C>) {
        let model = model::<C>();
        let k = self.below(&model.order);
        let scalar = Scalar::from_slice(&model.encode_scalar(&k)).expect("a scalar below n");
        (k, scalar)
    }

    /// [`scalar`](Self::scalar), with one in the place of zero.
    pub(crate) fn secret<C: Curve>(&self) -> (BigUint, SecretKey<C>) {
        let (k, scalar) = self.scalar();
        SecretKey::from_scalar(scalar).map_or_else(|_| Self::NearZero(4).secret(), |key| (k, key))
    }
}

/// A change to a byte string. Positions wrap around.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub(crate) enum Edit {
    Flip { at: u16, bit: u8 },
    Set { at: u16, byte: u8 },
    Insert { at: u16, byte: u8 },
    Remove { at: u16 },
    Truncate { at: u16 },
}

/// Makes the first few `edits`; more would leave nothing to parse.
pub(crate) fn edited(bytes: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for &edit in edits.iter().take(4) {
        let len = bytes.len();
        match edit {
            Edit::Insert { at, byte } => bytes.insert(usize::from(at) % (len + 1), byte),
            _ if len == 0 => {}
            Edit::Flip { at, bit } => bytes[usize::from(at) % len] ^= 1 << (bit % 8),
            Edit::Set { at, byte } => bytes[usize::from(at) % len] = byte,
            Edit::Remove { at } => _ = bytes.remove(usize::from(at) % len),
            Edit::Truncate { at } => bytes.truncate(usize::from(at) % len),
        }
    }
    bytes
}

pub(crate) fn pick<T>(choices: &[T], choice: u8) -> &T {
    &choices[usize::from(choice) % choices.len()]
}

pub(crate) fn model<C: Curve>() -> &'static reference::Curve {
    reference::Curve::named(C::NAME)
}

/// Runs `body` on each tier of this CPU.
pub(crate) fn on_tiers<C: Curve>(body: impl Fn()) {
    harness::AnyTier::of(C::NAME).into_iter().for_each(|tier| tier.run(&body));
}
