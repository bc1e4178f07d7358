//! Key files that OpenSSL wrote, whole and damaged.

use arbitrary::Arbitrary;
use ecdh::pkcs8::der::pem::{self, LineEnding};
use ecdh::{Curve, PublicKey, SecretKey};
use openssl::bn::BigNumContext;
use openssl::ec::{Asn1Flag, EcGroup, EcKey, PointConversionForm};
use openssl::error::ErrorStack;
use openssl::pkey::PKey;
use reference::BigUint;

use crate::recipe::{Edit, Number, edited, model};

/// A curve, a key, the form of its file, and damage before and after the PEM encoding.
#[derive(Arbitrary, Debug)]
pub struct Input {
    curve: u8,
    structure: Structure,
    explicit: bool,
    secret: Number,
    der_edits: Vec<Edit>,
    pem_edits: Vec<Edit>,
}

#[derive(Arbitrary, Clone, Copy, Debug, PartialEq)]
enum Structure {
    Pkcs8,
    Sec1,
    Spki,
}

impl Input {
    /// Panics if a whole file is refused, or a damaged one gives a bad key or not OpenSSL's.
    pub fn check(&self) {
        on_curve!(self.curve, ecdsa, check(self));
    }

    /// The label and the DER that OpenSSL writes for the key in our `pkcs8`.
    fn openssl_file(&self, pkcs8: &[u8]) -> Result<(&'static str, Vec<u8>), ErrorStack> {
        let key = PKey::private_key_from_pkcs8(pkcs8)?.ec_key()?;
        let mut group = EcGroup::from_curve_name(key.group().curve_name().expect("a named curve"))?;
        group.set_asn1_flag(if self.explicit {
            Asn1Flag::EXPLICIT_CURVE
        } else {
            Asn1Flag::NAMED_CURVE
        });
        let key = EcKey::from_private_components(&group, key.private_key(), key.public_key())?;
        Ok(match self.structure {
            Structure::Pkcs8 => ("PRIVATE KEY", PKey::from_ec_key(key)?.private_key_to_pkcs8()?),
            Structure::Sec1 => ("EC PRIVATE KEY", key.private_key_to_der()?),
            Structure::Spki => ("PUBLIC KEY", key.public_key_to_der()?),
        })
    }
}

fn check<C: Curve>(input: &Input) {
    let (model, (_, secret)) = (model::<C>(), input.secret.secret::<C>());
    let (public, Ok(ours)) = (secret.public_key(), secret.to_der()) else { return };
    let (label, whole) = input.openssl_file(&ours).expect("OpenSSL reads our file");
    match input.structure {
        Structure::Pkcs8 if !input.explicit => assert_eq!(*ours, whole),
        Structure::Spki if !input.explicit => assert_eq!(public.to_der().as_ref(), Ok(&whole)),
        _ => {}
    }

    let der = edited(&whole, &input.der_edits);
    let from_der = (SecretKey::<C>::from_der(&der).ok(), PublicKey::<C>::from_der(&der).ok());
    if der == whole {
        let is_public = input.structure == Structure::Spki;
        assert_eq!(from_der, ((!is_public).then_some(secret), is_public.then_some(public)));
    }
    if let (Some(key), Ok(theirs)) = (&from_der.0, PKey::private_key_from_der(&der)) {
        let theirs = theirs.ec_key().expect("an elliptic-curve key").private_key().to_vec();
        assert_eq!(BigUint::from_bytes_be(&key.to_bytes()), BigUint::from_bytes_be(&theirs));
    }
    if let (Some(key), Ok(theirs)) = (&from_der.1, EcKey::public_key_from_der(&der)) {
        let (form, mut context) =
            (PointConversionForm::UNCOMPRESSED, BigNumContext::new().expect("memory"));
        let theirs = theirs.public_key().to_bytes(theirs.group(), form, &mut context);
        assert_eq!(*key.to_bytes(), theirs.expect("a point"));
    }

    let wrapped = pem::encode_string(label, LineEnding::LF, &der).expect("a short file");
    let text = edited(wrapped.as_bytes(), &input.pem_edits);
    let from_pem = (SecretKey::<C>::from_pem(&text).ok(), PublicKey::<C>::from_pem(&text).ok());
    if text == wrapped.as_bytes() && der == whole {
        assert_eq!(from_pem, from_der);
    }
    for (secret, found) in [from_der, from_pem] {
        let scalar = secret.map(|key| BigUint::from_bytes_be(&key.to_bytes()));
        assert!(scalar.is_none_or(|k| k != BigUint::ZERO && k < model.order));
        assert!(
            found.is_none_or(
                |key| key == public || model.decode_public_key(&key.to_bytes()).is_some()
            )
        );
    }
}
