//! Prints the time of every public operation as Markdown, one table for each suite and tier.

use std::collections::BTreeMap;
use std::process::ExitCode;

use benches::timing::{alternate, batches};
use harness::report::{self, figure};
use harness::{Filter, Outcome, built_curves};
use sweep::SUITES;

const ROUNDS: usize = 10;

fn main() -> ExitCode {
    harness::exit_code(run(&harness::words(std::env::args_os().skip(1))))
}

fn run(words: &[String]) -> Outcome {
    let curves = built_curves!();
    let filter = Filter::parse(words, &curves, &SUITES)?;
    let operations = sweep::operations();
    report::cpu();
    for suite in SUITES.into_iter().filter(|suite| filter.covers(suite)) {
        // For each tier, the time of each operation on each curve.
        let mut tables = BTreeMap::<_, BTreeMap<_, BTreeMap<_, _>>>::new();
        for operation in operations.iter().filter(|operation| operation.suite == suite) {
            for tier in filter.tiers(operation.curve) {
                let batch = batches(Some(tier), || (), |()| (operation.run)());
                let row = tables.entry(tier).or_default().entry(operation.name).or_default();
                row.insert(operation.curve, figure(alternate(&mut [batch], ROUNDS)[0].fastest));
            }
        }
        for (tier, table) in tables.iter().rev() {
            let mut header = curves.clone();
            header.retain(|curve| table.values().any(|row| row.contains_key(curve)));
            let cells = |(name, row): (&&str, &BTreeMap<_, String>)| {
                let times = header.iter().map(|curve| row.get(curve).cloned().unwrap_or_default());
                [name.to_string()].into_iter().chain(times).collect()
            };
            let rows: Vec<_> = table.iter().map(cells).collect();
            report::table(&format!("{suite} on {tier}"), &[&["µs"], &header[..]].concat(), &rows);
        }
    }
    Ok(())
}
