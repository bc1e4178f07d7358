//! Ed521 signing in the model, with every freedom that a dishonest signer has.

use ecdh::digest::{ExtendableOutput, Update};
use ecdh::shake::Shake256;
use reference::{BigUint, le_bytes};

use super::{KeyPair, Model};

/// R ‖ S by [`KeyPair::of`], where `r` should encode `nonce` times G.
pub(crate) fn sign(nonce: &BigUint, r: &[u8], flag: u8, context: &[u8], message: &[u8]) -> Vec<u8> {
    let model = Model::named("E521");
    let key = KeyPair::of(model);
    let input = [b"SigEd521", &[flag, context.len() as u8][..], context, r, &key.public, message];
    let mut k = [0; 132];
    Shake256::default().chain(input.concat()).finalize_xof_into(&mut k);
    let s = (nonce + BigUint::from_bytes_le(&k) * &key.scalar) % &model.order;
    [r, &le_bytes(&s, 66)].concat()
}

/// A valid signature, with the nonce 1.
pub(crate) fn sign_honestly(flag: u8, context: &[u8], message: &[u8]) -> Vec<u8> {
    let model = Model::named("E521");
    sign(&1u8.into(), &model.encode(&model.generator), flag, context, message)
}
