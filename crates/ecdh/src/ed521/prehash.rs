//! The hashes that the prehashed form signs.

use digest::{Digest, ExtendableOutput, Update};
use sha3::Sha3_512;
use shake::Shake256;

/// The hash of a message for Ed521ph: SHA3-512, or 64 bytes of SHAKE256.
///
/// For a message that comes in pieces, feed either hasher and convert it with `into`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prehash(pub(super) [u8; 64]);

impl Prehash {
    /// 64 bytes of SHAKE256 of `message`.
    pub fn shake256(message: &[u8]) -> Self {
        Shake256::default().chain(message).into()
    }

    /// SHA3-512 of `message`.
    pub fn sha3_512(message: &[u8]) -> Self {
        Sha3_512::new_with_prefix(message).into()
    }
}

impl From<Shake256> for Prehash {
    fn from(hasher: Shake256) -> Self {
        let mut hash = [0; 64];
        hasher.finalize_xof_into(&mut hash);
        Self(hash)
    }
}

impl From<Sha3_512> for Prehash {
    fn from(hasher: Sha3_512) -> Self {
        Self(hasher.finalize().into())
    }
}
