//! Measures the papers' tables, and writes them as Markdown with charts.

mod report;

use std::path::PathBuf;
use std::process::ExitCode;

use benches::timing::{Batch, alternate, micros};
use ec_core::barrier::opaque;
use harness::Outcome;
use indicatif::{ProgressBar, ProgressStyle};
use papers::{TABLES, Table};

const USAGE: &str = "\
usage: papers [--passes N] [--out FOLDER] [TABLE...]

  TABLE         the start of a table's name, such as taverne or aranha-4; all by default
  --passes N    how often to go through the tables, with 5 batches a figure each time (default 20)
  --out FOLDER  where papers.md and its charts go (default target/papers); what that page has
                above the results is kept";

const BATCHES_A_PASS: usize = 5;

fn main() -> ExitCode {
    harness::exit_code(run())
}

fn run() -> Outcome {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return Ok(());
    }
    let passes: std::num::NonZeroUsize =
        arguments.opt_value_from_str("--passes")?.unwrap_or(20.try_into()?);
    let folder: PathBuf = arguments.opt_value_from_str("--out")?.unwrap_or("target/papers".into());
    let words = harness::words(arguments.finish());
    if let Some(word) =
        words.iter().find(|&word| !TABLES.iter().any(|(id, _)| id.starts_with(word)))
    {
        let names = TABLES.map(|(id, _)| id).join(", ");
        return Err(format!("no table starts with `{word}`: expected {names}\n\n{USAGE}").into());
    }
    std::fs::create_dir_all(folder.join("papers"))
        .map_err(|error| format!("cannot write to {}: {error}", folder.display()))?;

    let wanted = |id: &str| words.is_empty() || words.iter().any(|word| id.starts_with(word));
    let chosen: Vec<_> = TABLES.into_iter().filter(|(id, _)| wanted(id)).collect();
    let style = ProgressStyle::with_template("{bar:40} {percent:>3}% {eta:>4} left  {msg}")?;
    let bar = ProgressBar::no_length().with_style(style).with_message("building and checking");
    bar.tick();
    let mut tables: Vec<(&str, Table)> = chosen.iter().map(|&(id, build)| (id, build())).collect();
    let mut fastest: Vec<_> = tables.iter().map(|(_, t)| vec![f64::MAX; t.batches.len()]).collect();
    bar.set_length((passes.get() * fastest.concat().len()) as u64);

    // Each figure's batches are spread over the whole run, so that a busy spell spoils none.
    let mut cycle = f64::MAX;
    for pass in 0..passes.get() {
        for ((id, table), fastest) in tables.iter_mut().zip(&mut fastest) {
            bar.set_message(*id);
            cycle =
                cycle.min(alternate(&mut [one_cycle()], BATCHES_A_PASS)[0].fastest / CHAIN as f64);
            let times = deeper(pass % 16, &mut || alternate(&mut table.batches, BATCHES_A_PASS));
            for (best, time) in fastest.iter_mut().zip(times) {
                *best = best.min(time.fastest);
            }
            bar.inc(fastest.len() as u64);
        }
    }
    bar.finish_and_clear();

    let results = tables.into_iter().zip(fastest);
    let results =
        results.map(|((id, table), micros)| report::Measured::new(id, table, &micros, cycle));
    let run = report::Run {
        tables: results.collect(),
        mhz: 1.0 / cycle,
        batches: passes.get() * BATCHES_A_PASS,
    };
    println!("wrote {}", run.write(&folder)?.display());
    Ok(())
}

/// Calls `body` some `frames` further down the stack, whose address alone moves a figure by 10%.
#[inline(never)]
fn deeper<R>(frames: usize, body: &mut dyn FnMut() -> R) -> R {
    let padding = [0u8; 256];
    std::hint::black_box(&padding);
    let result = if frames == 0 { body() } else { deeper(frames - 1, body) };
    std::hint::black_box(&padding);
    result
}

/// The additions in one chain.
const CHAIN: usize = 4096;

/// Times chains of additions that each wait for the last, and so take one cycle each.
fn one_cycle() -> Batch<'static> {
    Box::new(|count| {
        let (mut sum, step) = (0u64, opaque(std::hint::black_box(3)));
        let mut chains = || {
            for _ in 0..count * CHAIN / 16 {
                ec_core::unroll::repeat::<16>(16, |_| sum = opaque(sum.wrapping_add(step)));
            }
            std::hint::black_box(sum);
        };
        micros(&mut chains) / count as f64
    })
}
