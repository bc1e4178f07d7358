//! Public keys and signatures as their `to_bytes`: lower-case hex in text formats, bytes in the
//! others. Deserializing validates, as `from_slice` does.

use serdect::serde::de::Error;
use serdect::serde::{Deserialize, Deserializer, Serialize, Serializer};
use serdect::slice::{deserialize_hex_or_bin, serialize_hex_lower_or_bin};

/// Room for the longest encoding, an uncompressed point of 571 bits.
const CAPACITY: usize = 145;

macro_rules! as_bytes {
    ($type:ty $(where $curve:ident: $bound:path)?) => {
        impl<$($curve: $bound)?> Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serialize_hex_lower_or_bin(&self.to_bytes(), serializer)
            }
        }

        impl<'de, $($curve: $bound)?> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let mut buffer = [0; CAPACITY];
                let bytes = deserialize_hex_or_bin(&mut buffer, deserializer)?;
                Self::from_slice(bytes).map_err(D::Error::custom)
            }
        }
    };
}

as_bytes!(crate::PublicKey<C> where C: crate::Curve);
#[cfg(feature = "ecdsa")]
as_bytes!(crate::ecdsa::VerifyingKey<C> where C: crate::ecdsa::EcdsaCurve);
#[cfg(feature = "ecdsa")]
as_bytes!(crate::ecdsa::Signature<C> where C: crate::ecdsa::EcdsaCurve);
#[cfg(feature = "ed521")]
as_bytes!(crate::ed521::VerifyingKey);
#[cfg(feature = "ed521")]
as_bytes!(crate::ed521::Signature);
