//! What is timed for each operation, the same on both sides.

use benches::timing::{Batch, Time, alternate, batches};
use ecdh::tier::{BinaryTier, PrimeTier};
use ecdh::{SecretKey, batch};
use harness::library::{self, Library, Ours};
use harness::{AnyTier, BuiltIn, Filter};

use crate::{OPERATIONS, Row};

/// The items in one call of a batch operation.
const BATCH_ITEMS: usize = 256;

/// The library that the targets of `curve` are set against, if this build has it.
fn peer(curve: &str) -> Option<Box<dyn Library>> {
    let is_prime = matches!(AnyTier::of(curve)[0], AnyTier::Prime(_));
    let (curve, name) = if is_prime { ("P521", "aws-lc-rs") } else { (curve, "OpenSSL") };
    library::peers(curve).into_iter().find(|peer| peer.name() == name)
}

/// Times each operation on the curve `C`, alternating between the peer and our tiers.
pub(crate) fn curve<C: BuiltIn>(filter: &Filter, rounds: usize, emit: &mut dyn FnMut(Row, Time)) {
    let (ours, peer) = (Ours::<C>::default(), peer(C::NAME));

    for operation in OPERATIONS {
        let single = operation.trim_start_matches("batch-");
        let is_batch = single != operation;
        let mut tiers = filter.tiers(C::NAME);
        if is_batch && !filter.names_tiers() {
            // On the slowest tiers batches have no lanes to fill, and would take most of the run.
            let best = tiers.first().copied();
            tiers.retain(|&tier| has_lanes(tier) || Some(tier) == best);
        }
        // The library has no Ed521 signing.
        if tiers.is_empty() || !filter.covers(operation) || (C::NAME, operation) == ("E521", "sign")
        {
            continue;
        }

        let contender = |&tier: &AnyTier| match operation {
            "batch-ecdh" => batch_ecdh::<C>(tier),
            "batch-keygen" => batch_keygen::<C>(tier),
            _ => single_calls(operation, &ours, Some(tier), &ours),
        };
        let mut contenders: Vec<_> = tiers.iter().map(contender).collect();
        let items = if is_batch { BATCH_ITEMS } else { 1 };
        let mut labels: Vec<_> = tiers.iter().map(|tier| (tier.to_string(), items)).collect();
        if let Some(peer) = peer.as_deref() {
            // We make the peer's inputs, which is quicker, unless it is on another curve.
            let source = if C::NAME == "E521" { peer } else { &ours };
            contenders.push(single_calls(single, peer, None, source));
            labels.push((peer.name().into(), 1));
        }
        for ((who, items), time) in labels.into_iter().zip(alternate(&mut contenders, rounds)) {
            emit([C::NAME.into(), operation.into(), who], time.per(items));
        }
    }
}

fn has_lanes(tier: AnyTier) -> bool {
    matches!(
        tier,
        AnyTier::Binary(BinaryTier::Avx2 | BinaryTier::Avx512)
            | AnyTier::Prime(PrimeTier::Avx2 | PrimeTier::Avx512)
    )
}

/// One operation of `library`, on fresh inputs that `source` makes.
fn single_calls<'a>(
    operation: &str,
    library: &'a dyn Library,
    tier: Option<AnyTier>,
    source: &'a dyn Library,
) -> Batch<'a> {
    // The first 32 bytes of a public key serve as a random message.
    let message = move || source.generate()[..32].to_vec();
    match operation {
        "keygen" => batches(tier, || (), |()| library.generate()),
        "ecdh" => batches(
            tier,
            move || (library.agreer(&source.key_pair()), source.generate()),
            |(agree, peer)| agree(peer).expect("a valid peer"),
        ),
        "sign" => batches(
            tier,
            move || (library.signer(&source.key_pair()), message()),
            |(sign, message)| sign(message),
        ),
        "verify" => batches(
            tier,
            move || {
                let (keys, message) = (source.key_pair(), message());
                (library.verifier(&keys.public), source.signer(&keys)(&message), message)
            },
            |(verify, signature, message)| assert!(verify(message, signature)),
        ),
        _ => unreachable!("{operation} is not a single call"),
    }
}

fn secrets<C: BuiltIn>() -> Vec<SecretKey<C>> {
    (0..BATCH_ITEMS).map(|_| SecretKey::generate().expect("random bytes")).collect()
}

fn batch_keygen<C: BuiltIn>(tier: AnyTier) -> Batch<'static> {
    batches(Some(tier), secrets::<C>, |secrets| batch::public_keys(secrets))
}

fn batch_ecdh<C: BuiltIn>(tier: AnyTier) -> Batch<'static> {
    batches(
        Some(tier),
        || (secrets::<C>(), batch::public_keys(&secrets::<C>())),
        |(secrets, peers)| batch::diffie_hellman(secrets.iter().zip(peers)),
    )
}
