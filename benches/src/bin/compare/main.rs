//! Times this library beside OpenSSL and AWS-LC, and prints Markdown tables with the targets.

mod chart;
mod measure;
mod tables;
mod targets;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use benches::timing::Time;
use harness::{Filter, Outcome, built_curves, for_each_curve};

const USAGE: &str = "\
usage: compare [--processes N] [--rounds N] [--chart FILE] [CURVE | TIER | OPERATION]...

  --processes N  take the best of N processes (5)
  --rounds N     batches of each side in a process (30)
  --chart FILE   also draw the results of ecdh, as SVG

Example: compare --processes 1 K283 avx2 ecdh keygen
To compile only some curves, set ECDH_CURVES=K283,P521 for the build.";

const OPERATIONS: [&str; 6] = ["ecdh", "keygen", "batch-ecdh", "batch-keygen", "sign", "verify"];

/// What was timed: the curve, the operation, and our tier or the other library's name.
type Row = [String; 3];
type Results = BTreeMap<Row, Time>;

fn main() -> ExitCode {
    harness::exit_code(run())
}

fn run() -> Outcome {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return Ok(());
    }
    if cfg!(any(debug_assertions, feature = "rayon")) {
        return Err("build this with --release and, since it times one core, without rayon".into());
    }
    let is_child = arguments.contains("--child");
    let chart: Option<PathBuf> = arguments.opt_value_from_str("--chart")?;
    let mut count = |option, default| {
        let value = arguments.opt_value_from_str::<_, std::num::NonZeroUsize>(option);
        value.map(|value| value.map_or(default, usize::from))
    };
    let (processes, rounds) = (count("--processes", 5)?, count("--rounds", 30)?);
    let words = harness::words(arguments.finish());
    let curves = built_curves!();
    let filter = Filter::parse(&words, &curves, &OPERATIONS)?;

    if is_child {
        let mut print = |row: Row, time: Time| {
            println!("{} {} {}", row.join(" "), time.fastest, time.median);
        };
        for_each_curve!(C in all { measure::curve::<C>(&filter, rounds, &mut print) });
        return Ok(());
    }

    // The address of the stack differs between processes, and moves some times.
    let mut results = Results::new();
    for process in 1..=processes {
        eprintln!("process {process} of {processes}");
        let options = ["--child".into(), "--rounds".into(), rounds.to_string()];
        for line in harness::rerun(options.iter().chain(&words))?.lines() {
            let (row, time) = parse(line).ok_or_else(|| format!("unreadable result: {line}"))?;
            results.entry(row).and_modify(|best| *best = best.best(time)).or_insert(time);
        }
    }
    if results.is_empty() {
        return Err("this CPU and build have nothing that matches".into());
    }
    tables::print(&results, &curves);
    chart.map_or(Ok(()), |path| chart::draw(&results, &curves, &path))
}

fn parse(line: &str) -> Option<(Row, Time)> {
    let [curve, operation, who, fastest, median] = line.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let time = Time { fastest: fastest.parse().ok()?, median: median.parse().ok()? };
    Some(([curve, operation, who].map(String::from), time))
}
