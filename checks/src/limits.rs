//! The memory that one operation needs. Each is measured in a new process, so that the building of
//! tables on first use is included.

use std::hint::black_box;

use ecdh::{PublicKey, SecretKey};
use harness::library::{Library, Ours};
use harness::{AnyTier, BuiltIn, Filter, Outcome, Scheme, built_curves, for_each_curve, report};
use tracer::{heap, stack, statics};

use crate::Verdict;

/// The command that measures one operation.
pub(crate) const CHILD: &str = "limits-child";

const OPERATIONS: [&str; 4] = ["keygen", "ecdh", "sign", "verify"];
/// All operations in turn, which builds every table of a curve.
const ALL: &str = "all";
const MESSAGE: &[u8] = b"message";

const MAX_STACK_KIB: usize = 32;
const MAX_TABLES_KIB: usize = 512;

pub(crate) fn run(words: &[String]) -> Outcome {
    let filter = Filter::parse(words, &built_curves!(), &[])?;
    let (mut verdict, mut rows) = (Verdict::default(), Vec::new());
    for_each_curve!(C in all {
        rows.extend(curve(<C as ecdh::Curve>::NAME, &Ours::<C>::default(), &filter, &mut verdict)?)
    });
    let header = ["Curve", "keygen", "ecdh", "sign", "verify", "Tables"];
    report::table("Stack of a first call, and tables, in KiB on the worst tier", &header, &rows);
    verdict.finish()
}

fn curve(
    name: &str,
    ours: &dyn Library,
    filter: &Filter,
    verdict: &mut Verdict,
) -> Outcome<Option<Vec<String>>> {
    let keys = ours.key_pair();
    let point = reference::Curve::named(name).decode(&keys.public).ok_or("a bad public key")?;
    let compressed = reference::Curve::named(name).encode_compressed(&point);
    let inputs = [&keys.secret[..], &compressed, &ours.signer(&keys)(MESSAGE)].map(hex::encode);

    let mut worst = None;
    for tier in filter.tiers(name) {
        for (column, operation) in OPERATIONS.into_iter().chain([ALL]).enumerate() {
            let words = [CHILD, name, &tier.to_string(), operation].map(String::from);
            let output = harness::rerun(words.iter().chain(&inputs))?;
            let figures: Result<Vec<usize>, _> =
                output.split_whitespace().map(str::parse).collect();
            let [stack, heap, tables] = figures?[..] else { return Err(output.into()) };
            let faults = [
                (stack > MAX_STACK_KIB).then(|| format!("{stack} KiB of stack")),
                (heap > 0).then(|| format!("{heap} bytes of heap")),
                (tables > MAX_TABLES_KIB).then(|| format!("{tables} KiB of tables")),
            ];
            verdict.record(format!("{name} on {tier}, {operation}"), faults.into_iter().flatten());
            let cell = &mut worst.get_or_insert([0; OPERATIONS.len() + 1])[column];
            *cell = if operation == ALL { tables } else { stack }.max(*cell);
        }
    }
    Ok(worst
        .map(|worst| [name.into()].into_iter().chain(worst.map(|kib| kib.to_string())).collect()))
}

/// Prints the KiB of stack, the bytes of heap and the KiB of tables of one first call.
pub(crate) fn run_child(words: &[String]) -> Outcome {
    let [curve, tier, operation, secret, public, signature] = words else {
        return Err("this command is for `limits` to call".into());
    };
    let tier =
        AnyTier::of(curve).into_iter().find(|t| t.to_string() == *tier).ok_or("no such tier")?;
    let inputs = [hex::decode(secret)?, hex::decode(public)?, hex::decode(signature)?];
    let mut call: Option<fn(&str, &Inputs)> = None;
    for_each_curve!(C in all {
        call = call.or((<C as ecdh::Curve>::NAME == curve).then_some(perform::<C>))
    });
    let call = call.ok_or("no such curve")?;

    let (mut stack, mut heap) = (0, 0);
    let mut measure = |name: &str| {
        let mut depth = || stack = stack.max(stack::depth(&mut || call(name, &inputs)));
        heap += heap::isolate(&mut depth).len();
    };
    let wanted = || OPERATIONS.into_iter().filter(|name| name == operation || operation == ALL);
    let tables = tier.run(|| statics::filled(&mut || wanted().for_each(&mut measure)));
    println!("{} {heap} {}", stack.div_ceil(1024), tables.div_ceil(1024));
    Ok(())
}

/// A secret, its compressed public key, and its signature of `MESSAGE`.
type Inputs = [Vec<u8>; 3];

fn perform<C: BuiltIn>(operation: &str, [secret, public, signature]: &Inputs) {
    let secret = || SecretKey::<C>::from_slice(secret).expect("a valid secret");
    let public = || PublicKey::<C>::from_slice(public).expect("a valid point");
    match operation {
        "keygen" => {
            _ = black_box(SecretKey::<C>::generate().map(|key| key.public_key().to_bytes()))
        }
        "ecdh" => _ = black_box(ecdh::diffie_hellman(&secret(), &public())),
        "sign" => _ = black_box(C::Scheme::signer(secret())(MESSAGE)),
        _ => assert!(C::Scheme::verifier(public())(MESSAGE, signature)),
    }
}
