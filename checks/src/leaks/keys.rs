//! The operations of `ecdh` on secret keys.

use std::hint::black_box;

use ecdh::digest::Digest;
use ecdh::ecdsa::{EcdsaCurve, SigningKey, hazmat};
use ecdh::sha2::Sha256;
use ecdh::{Curve, EphemeralSecret, SecretKey, batch};
use reference::TestRng;
use tracer::compare;

use super::Run;
use super::secrets::{self, Tape};

/// One item, a vector that is not full, and enough for the formulas of large batches.
const BATCH_SIZES: [usize; 3] = [1, 11, 51];

// Secrets are boxed so that the tracer sees whether dropping wipes them.
pub(super) fn check<C: Curve>(run: &mut Run) {
    if !run.filter.covers_curve(C::NAME) {
        return;
    }
    let keys = secrets::keys::<C>();
    let peer = SecretKey::<C>::random(&mut TestRng::new(3)).public_key();
    let mut case = |operation, trace: &dyn Fn() -> _| run.case(C::NAME, operation, trace);

    case("keygen", &|| {
        compare(&Tape::all(), |&(mut tape)| Box::new(EphemeralSecret::<C>::random(&mut tape)))
    });
    case("keygen", &|| {
        compare(&keys, |key| {
            let public = key.public_key();
            (public.to_bytes(), public.to_compressed_bytes())
        })
    });
    case("ecdh", &|| compare(&keys, |key| Box::new(ecdh::diffie_hellman(key, &peer))));
    case("ecdh", &|| compare(&keys[..3], |key| ecdh::cofactor_diffie_hellman(key, &peer)));
    case("prepared", &|| {
        let prepared = peer.prepare();
        compare(&keys, |key| prepared.diffie_hellman(key))
    });

    for size in BATCH_SIZES {
        // The special keys pass through different lanes; the last batch repeats one key.
        let batch = |(start, step): (usize, usize)| {
            (0..size).map(|i| keys[(start + i * step) % keys.len()].clone()).collect()
        };
        let batches: [Vec<_>; _] = [(0, 1), (6, 2), (7, 0)].map(batch);
        case("batch", &|| {
            // Public keys are not wiped, so they are overwritten here.
            compare(&batches, |keys| {
                let mut public = black_box(batch::public_keys(keys));
                public.fill(peer);
                public
            })
        });
        case("batch", &|| {
            // `filter` hides the length, so that the vector of results has to grow.
            compare(&batches, |keys| {
                batch::diffie_hellman(keys.iter().filter(|_| true).map(|key| (key, &peer)))
            })
        });
    }

    case("encoding", &|| {
        compare(&keys, |key| {
            let bytes = Box::new(key.to_bytes());
            let parsed = Box::new(SecretKey::<C>::from_slice(&bytes).expect("a valid secret"));
            *parsed == keys[0]
        })
    });
    if keys[0].to_pem().is_ok() {
        case("encoding", &|| compare(&keys, |key| key.to_pem().and_then(SecretKey::<C>::from_pem)));
    }
    case("kdf", &|| {
        let shared: Vec<_> = keys[..3].iter().map(|key| ecdh::diffie_hellman(key, &peer)).collect();
        compare(&shared, |secret| {
            let mut key = [0; 48];
            secret.hkdf::<Sha256>(b"salt", b"info", &mut key).expect("a short key");
            secret.x963_kdf::<Sha256>(b"info", &mut key).expect("a short key");
            secret.one_step_kdf::<Sha256>(b"info", &mut key).expect("a short key");
            (key, *secret == shared[0])
        })
    });
}

/// Signing, up to the encoding of the signature, which is public.
pub(super) fn signing<C: EcdsaCurve>(run: &mut Run) {
    let keys: Vec<SigningKey<C>> = secrets::keys().into_iter().map(SigningKey::from).collect();
    // The time depends on how many nonces RFC 6979 discards, which says nothing of the last.
    run.case(C::NAME, "sign", &|| {
        let retries = |key, message: [u8; 4]| {
            hazmat::nonce_retries::<Sha256, C>(key, &Sha256::digest(message))
        };
        let wanted = retries(&keys[0], [0; 4]).min(1);
        let with_message = |key| {
            let message = (0..).map(u32::to_le_bytes).find(|&m| retries(key, m) == wanted);
            (SigningKey::clone(key), message.expect("an endless search"))
        };
        let inputs: Vec<_> = keys.iter().map(with_message).collect();
        compare(&inputs, |(key, message)| {
            black_box(Box::new(key.clone())).sign_with::<Sha256>(message)
        })
    });
    // RFC 6979 would never give the special values as nonces.
    run.case(C::NAME, "sign", &|| {
        compare(&secrets::keys::<C>(), |nonce| {
            hazmat::sign_prehash_with_nonce(&keys[0], &[7; 32], nonce.as_scalar())
        })
    });
}
