//! Compares the traces of one operation across inputs.

use std::collections::BTreeSet;
use std::fmt;
use std::hint::black_box;

use crate::heap;
use crate::machine::{Machine, Tally, describe};

/// What an instruction reveals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// Where execution goes next.
    Branch,
    /// Which memory is touched.
    Address,
    /// Which part of a vector in memory is touched.
    Mask,
    /// The operands of a division or square root, whose time varies.
    Division,
}

/// An instruction that behaved differently on two inputs.
#[derive(Clone, Debug)]
pub struct Leak {
    /// What differed.
    pub channel: Channel,
    /// The index of the input that differed from the first.
    pub input: usize,
    address: u64,
}

impl fmt::Display for Leak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} on input {}: {}", self.channel, self.input, describe(self.address))
    }
}

/// What [`compare`] found.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The leaks on the first input that has any, the likeliest cause first.
    pub leaks: Vec<Leak>,
    /// How many bytes of freed heap memory depend on the input.
    pub unwiped_bytes: usize,
    /// Whether a floating-point instruction met or made a subnormal number, which is slow.
    pub subnormal: bool,
    /// The instruction sets that ran, not counting the C library's.
    pub features: BTreeSet<String>,
    /// How many branches were observed on each input.
    pub branches: u64,
}

/// Runs `operation` on a copy of each input, drops the result, and compares the runs.
///
/// Every run has the same addresses on the stack and the heap. An untraced run comes first, to
/// build what is built on first use. A panic in a traced run aborts the process.
pub fn compare<Input: Clone, Output>(
    inputs: &[Input],
    operation: impl Fn(&Input) -> Output,
) -> Report {
    compare_runs(inputs.len(), &mut |i, run| {
        let input = inputs[i].clone();
        run(&mut || drop(black_box(operation(black_box(&input)))));
    })
}

/// Calls its second argument with the operation on the input whose index is the first.
type Stage<'a> = dyn FnMut(usize, &mut dyn FnMut(&mut dyn FnMut())) + 'a;

fn compare_runs(inputs: usize, stage: &mut Stage<'_>) -> Report {
    assert!(inputs >= 2, "there is nothing to compare");
    stage(0, &mut |operation| operation());

    let (mut machine, mut report) = (Machine::new(), Report::default());
    let mut first: Option<(Vec<Tally>, Vec<u8>)> = None;
    // One call site, so that the stack is at the same depth each time.
    for input in 0..inputs {
        let remains = heap::isolate(&mut || {
            stage(input, &mut |operation| report.subnormal |= machine.run(operation));
        });
        let tallies = machine.take_tallies();
        let (first_tallies, first_remains) =
            first.get_or_insert((tallies.clone(), remains.clone()));
        let differing = remains.iter().zip(&*first_remains).filter(|(a, b)| a != b).count();
        report.unwiped_bytes = report.unwiped_bytes.max(differing);
        report.branches = tallies.iter().map(|tally| u64::from(tally.visits)).sum();
        report.leaks = leaks(&machine, first_tallies, &tallies, input);
        if !report.leaks.is_empty() {
            break;
        }
    }
    report.features = machine.features();
    report
}

/// If every branch goes the same ways in the same order, the whole path is the same. So a tally
/// for each instruction loses nothing against a full trace, and names the instructions at fault.
fn leaks(machine: &Machine, first: &[Tally], other: &[Tally], input: usize) -> Vec<Leak> {
    let mut leaks = Vec::new();
    for (i, (&(address, channel), other)) in machine.sites().iter().zip(other).enumerate() {
        let first = first.get(i).unwrap_or(&Tally::UNVISITED);
        if first != other {
            // A branch that differs changes all that runs after it.
            let rank = (channel != Channel::Branch, first.visits != other.visits);
            leaks.push((rank, Leak { channel, input, address }));
        }
    }
    leaks.sort_by_key(|(rank, _)| *rank);
    leaks.into_iter().map(|(_, leak)| leak).collect()
}
