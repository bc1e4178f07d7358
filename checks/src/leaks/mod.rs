//! Traces the machine code of every operation on a secret, across secrets.

mod arithmetic;
mod instruction_sets;
mod keys;
#[cfg(feature = "methods")]
mod methods;
mod secrets;

use std::collections::BTreeSet;

use harness::{AnyTier, Filter, Outcome, built_curves, for_each_curve};
use tracer::Report;

use crate::Verdict;

const OPERATIONS: [&str; 11] = [
    "keygen", "ecdh", "prepared", "batch", "encoding", "kdf", "sign", "scalar", "field", "point",
    "methods",
];

/// A branch that leaks changes all that follows it, so only the first few leaks tell anything.
const LEAKS_SHOWN: usize = 3;

pub(crate) fn run(words: &[String]) -> Outcome {
    if cfg!(debug_assertions) {
        return Err("build this with --release: debug assertions branch on secrets".into());
    }
    let filter = Filter::parse(words, &built_curves!(), &OPERATIONS)?;
    let mut run = Run { filter, verdict: Verdict::default(), tiers: BTreeSet::new(), branches: 0 };
    for_each_curve!(C in all { keys::check::<C>(&mut run) });
    for_each_curve!(C in ecdsa { keys::signing::<C>(&mut run) });
    arithmetic::check(&mut run);
    #[cfg(feature = "methods")]
    methods::check(&mut run);

    let names = |covered: bool| {
        let tiers = AnyTier::all().filter(|tier| run.tiers.contains(tier) == covered);
        tiers.map(|tier| format!("{tier:?}")).collect::<Vec<_>>().join(", ")
    };
    println!("Covered: {}.\nNot covered: {}.", names(true), names(false));
    println!("The cases have {} branches in all.", run.branches);
    run.verdict.finish()
}

struct Run {
    filter: Filter,
    verdict: Verdict,
    tiers: BTreeSet<AnyTier>,
    branches: u64,
}

impl Run {
    /// Judges `trace` on each tier.
    fn case(&mut self, curve: &str, operation: &str, trace: &dyn Fn() -> Report) {
        assert!(OPERATIONS.contains(&operation));
        for tier in self.filter.tiers(curve) {
            if !self.filter.covers(operation) {
                continue;
            }
            let report = tier.run(trace);
            let mut faults: Vec<_> =
                report.leaks.iter().take(LEAKS_SHOWN).map(|l| l.to_string()).collect();
            if report.unwiped_bytes > 0 {
                faults.push(format!(
                    "{} secret bytes are left in freed memory",
                    report.unwiped_bytes
                ));
            }
            if report.subnormal {
                faults.push("a subnormal number arose".into());
            }
            faults.extend(instruction_sets::faults(tier, operation, &report));
            self.verdict.record(format!("{curve} on {tier}, {operation}"), faults);
            self.tiers.insert(tier);
            self.branches += report.branches;
        }
    }
}
