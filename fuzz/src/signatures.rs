//! ECDSA and Ed521: honest signatures, damaged ones, and ones made to meet special cases.

use arbitrary::Arbitrary;
use ecdh::curves::E521;
use ecdh::digest::{ExtendableOutput, Update};
use ecdh::ecdsa::{EcdsaCurve, Signature, VerifyingKey, hazmat};
use ecdh::shake::Shake256;
use harness::library;
use harness::{BuiltIn, Scheme};
use reference::{BigUint, Point, be_bytes};

use crate::recipe::{Edit, Number, edited, model, on_tiers};

/// A curve, a key and a signature.
#[derive(Arbitrary, Debug)]
pub struct Input {
    curve: u8,
    secret: Number,
    /// The multipliers of G and of the key that verification is made to use.
    multipliers: Option<(Number, Multiplier)>,
    message: [u8; 3],
    edits: Vec<Edit>,
}

#[derive(Arbitrary, Debug)]
enum Multiplier {
    Any(Number),
    /// u₂Q = u₁G.
    Equal,
    /// u₂Q = −u₁G.
    Opposite,
}

impl Input {
    /// Panics if a tier, the model and OpenSSL do not all agree.
    pub fn check(&self) {
        match self.multipliers {
            Some(_) => on_curve!(self.curve, ecdsa, check_crafted(self)),
            None => on_curve!(self.curve, all, check_signed(self)),
        }
    }
}

fn check_signed<C: BuiltIn>(input: &Input) {
    let ((_, secret), message) = (input.secret.secret::<C>(), &input.message);
    let (public, sign) = (secret.public_key(), C::Scheme::signer(secret));
    let honest = sign(message);
    let signature = edited(&honest, &input.edits);
    let expected = match library::peers(C::NAME).pop() {
        // OpenSSL takes more than strict DER, so only its refusals bind a damaged signature.
        Some(peer) => {
            peer.verifier(&public.to_bytes())(message, &signature) && *honest == signature
        }
        None => ed521_model(&public.to_bytes(), message, &signature),
    };
    assert!(expected || *honest != signature, "an honest signature was refused");
    on_tiers::<C>(|| {
        assert_eq!(sign(message), honest);
        assert_eq!(C::Scheme::verifier(public)(message, &signature), expected);
        assert_eq!(C::Scheme::prepared_verifier(public)(message, &signature), expected);
    });
}

/// Whether SG = R + kA, with S below n and R canonical.
fn ed521_model(key: &[u8], message: &[u8], signature: &[u8]) -> bool {
    let model = model::<E521>();
    let Some((r, s)) = signature.split_at_checked(66).filter(|(_, s)| s.len() == 66) else {
        return false;
    };
    let mut k = [0; 132];
    Shake256::default()
        .chain([b"SigEd521\0\0", r, key, message].concat())
        .finalize_xof_into(&mut k);
    let (k, s) = (BigUint::from_bytes_le(&k) % &model.order, BigUint::from_bytes_le(s));
    let key = model.decode(key).expect("a point");
    s < model.order && model.encode(&model.sub(&model.mul_base(&s), &model.mul(&key, &k))) == r
}

/// Works back from R = u₁G + u₂Q to a hash and a signature that lead to it.
fn check_crafted<C: EcdsaCurve>(input: &Input) {
    let (model, (d, secret)) = (model::<C>(), input.secret.secret::<C>());
    let (n, Some((u1, u2))) = (&model.order, &input.multipliers) else { return };
    let over = |a: &BigUint, b: &BigUint| a * b.modinv(n).expect("not zero") % n;
    let (u1, _) = u1.secret::<C>();
    let u2 = match u2 {
        Multiplier::Any(u2) => u2.secret::<C>().0,
        Multiplier::Equal => over(&u1, &d),
        Multiplier::Opposite => over(&(n - &u1), &d),
    };
    let (r, is_valid) = match model.mul_base(&((&u1 + &u2 * &d) % n)) {
        Point::Affine(x, _) if &x % n != BigUint::ZERO => (x % n, true),
        _ => (BigUint::from(1u8), false),
    };
    let s = over(&r, &u2);
    let spare_bits = 8 * model.scalar_bytes() as u64 - n.bits();
    let hash = be_bytes(&((u1 * &s % n) << spare_bits), model.scalar_bytes());

    let bytes = [r, s].map(|value| model.encode_scalar(&value)).concat();
    let signature = Signature::from_slice(&bytes).expect("r and s in range");
    assert_eq!(Signature::from_der(&signature.to_der()).as_ref(), Ok(&signature));
    let key = VerifyingKey::from(secret.public_key());
    on_tiers::<C>(|| assert_eq!(hazmat::verify_prehash(&key, &hash, &signature).is_ok(), is_valid));
}
