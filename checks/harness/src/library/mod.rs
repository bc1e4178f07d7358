//! This library and others behind one interface of bytes.

#[cfg(feature = "aws-lc")]
mod aws_lc;
#[cfg(feature = "openssl")]
mod openssl;
mod ours;

use ecdh::ecdsa::DerBytes;
use ecdh::{FieldBytes, PointBytes};

#[cfg(feature = "aws-lc")]
pub use self::aws_lc::AwsLc;
#[cfg(feature = "openssl")]
pub use self::openssl::OpenSsl;
pub use self::ours::Ours;

/// A big-endian secret with its uncompressed public key.
#[derive(Clone, Debug)]
pub struct KeyPair {
    /// The scalar, at the order's width.
    pub secret: Vec<u8>,
    /// The point.
    pub public: Vec<u8>,
}

/// Parses and validates a peer's point, and derives the shared secret.
pub type Agree<'a> = Box<dyn Fn(&[u8]) -> Option<FieldBytes> + 'a>;
/// Signs a message.
pub type Sign<'a> = Box<dyn Fn(&[u8]) -> DerBytes + 'a>;
/// Checks a message and its signature.
pub type Verify<'a> = Box<dyn Fn(&[u8], &[u8]) -> bool + 'a>;

/// One library on one curve. Signatures are those of [`BuiltIn::Scheme`](crate::BuiltIn::Scheme).
///
/// Loading a key is apart from using it, so that only the use need be timed. A bad key panics.
pub trait Library {
    /// The library's name.
    fn name(&self) -> &'static str;
    /// Draws a secret from the system's generator, and encodes its public key.
    fn generate(&self) -> PointBytes;
    /// Draws a secret, and exports it with its public key.
    fn key_pair(&self) -> KeyPair;
    /// Loads a key for agreement.
    fn agreer(&self, keys: &KeyPair) -> Agree<'_>;
    /// Loads a key for signing.
    fn signer(&self, keys: &KeyPair) -> Sign<'_>;
    /// Loads a key for verifying.
    fn verifier(&self, public: &[u8]) -> Verify<'_>;
}

/// The other libraries in this build that have the named curve, the fastest first.
pub fn peers(curve: &str) -> Vec<Box<dyn Library>> {
    let curve = reference::Curve::named(curve);
    let peers: [Option<Box<dyn Library>>; _] = [
        #[cfg(feature = "aws-lc")]
        AwsLc::new(curve).map(|peer| Box::new(peer) as _),
        #[cfg(feature = "openssl")]
        OpenSsl::new(curve).map(|peer| Box::new(peer) as _),
    ];
    let _ = curve;
    peers.into_iter().flatten().collect()
}
