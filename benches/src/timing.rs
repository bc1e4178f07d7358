//! Timing in short batches, which alternate so that noise meets every contender alike.

use std::hint::black_box;
use std::time::Instant;

use harness::AnyTier;

/// How long a batch should last, in µs: long enough to warm the caches, and short enough that
/// some escape every interrupt.
const BATCH_MICROS: f64 = 500.0;

/// Makes the given number of fresh inputs, runs an operation on each, and returns the time of one
/// in µs.
pub type Batch<'a> = Box<dyn FnMut(usize) -> f64 + 'a>;

/// The batches of `operation` on inputs from `input`. Only the operation is timed, and only it
/// runs on `tier`.
pub fn batches<'a, Input, Output>(
    tier: Option<AnyTier>,
    mut input: impl FnMut() -> Input + 'a,
    mut operation: impl FnMut(&Input) -> Output + 'a,
) -> Batch<'a> {
    Box::new(move |count| {
        let inputs: Vec<_> = (0..count).map(|_| input()).collect();
        let mut run =
            || inputs.iter().for_each(|input| drop(black_box(operation(black_box(input)))));
        let elapsed = match tier {
            Some(tier) => tier.run(|| micros(&mut run)),
            None => micros(&mut run),
        };
        elapsed / count as f64
    })
}

/// The time of one call, in µs.
pub fn micros(run: &mut dyn FnMut()) -> f64 {
    let start = Instant::now();
    run();
    start.elapsed().as_secs_f64() * 1e6
}

/// The time of one operation, in µs.
#[derive(Clone, Copy, Debug)]
pub struct Time {
    /// In the fastest batch.
    pub fastest: f64,
    /// In the median batch.
    pub median: f64,
}

impl Time {
    /// The lower of each figure.
    pub fn best(self, other: Self) -> Self {
        Self { fastest: self.fastest.min(other.fastest), median: self.median.min(other.median) }
    }

    /// The time of each of `items` that one operation handles.
    pub fn per(self, items: usize) -> Self {
        Self { fastest: self.fastest / items as f64, median: self.median / items as f64 }
    }
}

/// Runs `rounds` batches of each contender in turn.
pub fn alternate(contenders: &mut [Batch<'_>], rounds: usize) -> Vec<Time> {
    // The first calls build tables and warm up; they also show how many fit in a batch.
    let size = |batch: &mut Batch<'_>| {
        let one = (0..3).map(|_| batch(1)).fold(f64::MAX, f64::min);
        (BATCH_MICROS / one.max(0.05)).ceil() as usize
    };
    let sizes: Vec<_> = contenders.iter_mut().map(size).collect();
    let mut samples = vec![Vec::new(); contenders.len()];
    for _ in 0..rounds {
        for (i, batch) in contenders.iter_mut().enumerate() {
            samples[i].push(batch(sizes[i]));
        }
    }
    let summary = |mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        Time { fastest: times[0], median: times[rounds / 2] }
    };
    samples.into_iter().map(summary).collect()
}
