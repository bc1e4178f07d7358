//! Live agreement with other libraries, in both directions and on every tier.

use harness::library::{self, Library, Ours};
use harness::{Filter, Outcome, built_curves, for_each_curve};
use reference::TestRng;

use crate::Verdict;

const ROUNDS: usize = 4;

pub(crate) fn run(words: &[String]) -> Outcome {
    if !cfg!(feature = "peers") {
        return Err("build this with `--features peers`".into());
    }
    let filter = Filter::parse(words, &built_curves!(), &[])?;
    let mut verdict = Verdict::default();
    for_each_curve!(C in ecdsa {
        curve(<C as ecdh::Curve>::NAME, &Ours::<C>::default(), &filter, &mut verdict)
    });
    verdict.finish()
}

fn curve(name: &str, ours: &dyn Library, filter: &Filter, verdict: &mut Verdict) {
    let (peers, model) = (library::peers(name), reference::Curve::named(name));
    assert!(!peers.is_empty(), "no other library has {name}");
    for peer in peers {
        for tier in filter.tiers(name) {
            let faults = (0..ROUNDS).flat_map(|_| tier.run(|| round(model, [ours, &*peer])));
            verdict.record(format!("{name} on {tier} with {}", peer.name()), faults);
        }
    }
}

/// Each library makes a key pair, and both work with both.
fn round(model: &reference::Curve, libraries: [&dyn Library; 2]) -> Vec<String> {
    let pairs = libraries.map(Library::key_pair);
    let mut faults = Vec::new();
    let mut expect = |holds: bool, what| {
        faults.extend((!holds).then(|| format!("{what}, with {pairs:02x?}")));
    };
    let agreed = libraries[1].agreer(&pairs[1])(&pairs[0].public);
    expect(agreed.is_some(), "our public key was refused");

    for (own, other) in [(&pairs[0], &pairs[1]), (&pairs[1], &pairs[0])] {
        let point = model.decode(&other.public).expect("a point on the curve");
        let outside = model.small_order_points().pop().map(|small| model.add(&point, &small));
        for library in libraries {
            let agree = library.agreer(own);
            expect(agree(&other.public) == agreed, "the shared secrets differ");
            expect(agree(&model.encode_compressed(&point)) == agreed, "compression differs");
            let accepted = outside.as_ref().and_then(|point| agree(&model.encode(point)));
            expect(accepted.is_none(), "a point outside the subgroup was accepted");
        }
        let message = TestRng::new(own.secret[5].into()).bytes(32);
        for (signer, verifier) in [(libraries[0], libraries[1]), (libraries[1], libraries[0])] {
            let (signature, verify) =
                (signer.signer(own)(&message), verifier.verifier(&own.public));
            expect(verify(&message, &signature), "a signature was refused");
            expect(!verify(&message[1..], &signature), "a wrong signature was accepted");
        }
    }
    faults
}
