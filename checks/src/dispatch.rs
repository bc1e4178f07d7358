//! The first calls of a process, from many threads at once, with no cap on the tier.

use std::sync::Barrier;
use std::thread;

use ecdh::{PublicKey, SecretKey, batch, tier};
use harness::{BuiltIn, Filter, Outcome, Scheme, built_curves, for_each_curve};
use reference::TestRng;

use crate::Verdict;

const THREADS: usize = 8;
/// More than the widest tier has lanes.
const BATCH_ITEMS: usize = 11;

/// Words that name tiers say which ones the library must choose.
pub(crate) fn run(words: &[String]) -> Outcome {
    let filter = Filter::parse(words, &built_curves!(), &[])?;
    let mut verdict = Verdict::default();
    for_each_curve!(C in all { curve::<C>(&filter, &mut verdict) });
    verdict.finish()
}

fn curve<C: BuiltIn>(filter: &Filter, verdict: &mut Verdict) {
    if !filter.covers_curve(C::NAME) {
        return;
    }
    let (model, mut rng) = (reference::Curve::named(C::NAME), TestRng::new(1));
    let (k, point) = (model.random_scalar(&mut rng), model.random_point(&mut rng));
    let public = model.encode(&model.mul_base(&k));
    let shared = model.shared_secret(&model.mul(&point, &k));
    let secret = SecretKey::<C>::from_slice(&model.encode_scalar(&k)).expect("a valid secret");
    let point = model.encode_compressed(&point);

    let peer = || PublicKey::<C>::from_slice(&point).expect("a valid point");
    let operations: [(&str, &(dyn Fn() -> bool + Sync)); _] = [
        ("keygen", &|| *secret.public_key().to_bytes() == public),
        ("ecdh", &|| ecdh::diffie_hellman(&secret, &peer()).raw_secret_bytes() == shared),
        ("batch", &|| {
            let secrets = batch::diffie_hellman([(&secret, &peer()); BATCH_ITEMS]);
            let keys = batch::public_keys([&secret; BATCH_ITEMS]);
            secrets.iter().filter(|s| s.raw_secret_bytes() == shared).count() == BATCH_ITEMS
                && keys.iter().filter(|key| *key.to_bytes() == public).count() == BATCH_ITEMS
        }),
        ("signature", &|| {
            let verify =
                C::Scheme::verifier(PublicKey::from_slice(&public).expect("a valid point"));
            let signature = C::Scheme::signer(secret.clone())(b"yes");
            verify(b"yes", &signature) && !verify(b"no", &signature)
        }),
    ];

    let start = Barrier::new(THREADS);
    let mut faults: Vec<_> = thread::scope(|scope| {
        let spawn = |i: usize| {
            let (start, (name, is_right)) = (&start, operations[i % operations.len()]);
            scope.spawn(move || {
                start.wait();
                (!is_right()).then(|| format!("a wrong result of {name}"))
            })
        };
        let threads: Vec<_> = (0..THREADS).map(spawn).collect();
        threads.into_iter().filter_map(|thread| thread.join().expect("no panic")).collect()
    });

    let tier = tier::current::<C>().to_string();
    println!("{} runs on {tier}", C::NAME);
    if !filter.covers_tier(&tier) {
        faults.push("another tier was expected".into());
    }
    verdict.record(C::NAME, faults);
}
