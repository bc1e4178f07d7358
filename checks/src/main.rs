//! Checks that need the release build, a process of their own, or other libraries.

mod dispatch;
#[cfg(all(any(target_arch = "x86_64", target_arch = "aarch64"), target_os = "linux"))]
mod leaks;
mod limits;
mod peers;

use std::process::ExitCode;

use harness::Outcome;

const USAGE: &str = "\
usage: checks COMMAND [CURVE | TIER | OPERATION]...

  leaks     no branch, address, mask or division depends on a secret, and freed memory holds none
  limits    stack, heap and table memory stay within their limits
  peers     keys, secrets and signatures agree with OpenSSL and AWS-LC (needs the feature `peers`)
  dispatch  threads that make their first calls at once get right results, on the tiers named

To compile only some curves, set ECDH_CURVES=K283,P521 for the build.";

fn main() -> ExitCode {
    let words = harness::words(std::env::args_os().skip(1));
    harness::exit_code(run(&words))
}

fn run(words: &[String]) -> Outcome {
    let (command, words) = words.split_first().ok_or(USAGE)?;
    match command.as_str() {
        #[cfg(all(any(target_arch = "x86_64", target_arch = "aarch64"), target_os = "linux"))]
        "leaks" => leaks::run(words),
        "limits" => limits::run(words),
        limits::CHILD => limits::run_child(words),
        "peers" => peers::run(words),
        "dispatch" => dispatch::run(words),
        _ => Err(USAGE.into()),
    }
}

/// Counts cases, and prints those that fail.
#[derive(Default)]
struct Verdict {
    cases: usize,
    failures: usize,
}

impl Verdict {
    fn record(&mut self, case: impl std::fmt::Display, faults: impl IntoIterator<Item = String>) {
        let faults: Vec<_> = faults.into_iter().collect();
        self.cases += 1;
        self.failures += usize::from(!faults.is_empty());
        faults.iter().for_each(|fault| println!("FAILED {case}: {fault}"));
    }

    fn finish(self) -> Outcome {
        match self {
            Self { cases: 0, .. } => {
                return Err("this CPU and build have nothing that matches".into());
            }
            Self { cases, failures: 0 } => println!("All {cases} cases passed."),
            Self { cases, failures } => {
                return Err(format!("{failures} of {cases} cases failed").into());
            }
        }
        Ok(())
    }
}
