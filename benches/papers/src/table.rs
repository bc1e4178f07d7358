//! A table's rows, and the batches that time them.

use std::hint::black_box;

use benches::timing::{Batch, micros};
use ec_core::tier::{BinaryTier, PrimeTier, Tier};
use harness::AnyTier;
use reference::TestRng;

/// How many inputs a row takes in turn: too many for a branch predictor to learn.
pub(crate) const INPUTS: usize = 256;

/// What a table counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Cycles.
    Cycles,
    /// Thousands of cycles.
    Thousands,
}

/// One method on one field or curve.
#[derive(Clone, Debug)]
pub struct Row {
    /// The field or curve.
    pub section: String,
    /// The method.
    pub label: String,
    /// The paper's figure, in the table's unit.
    pub paper: Option<f64>,
    /// The batches of the method on the paper's instruction set, of the method on the best tier,
    /// and of the default path.
    pub batches: [Option<usize>; 3],
}

/// Which of a method's two columns is being built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Paper,
    Best,
}

/// A table of a paper.
#[allow(missing_debug_implementations, reason = "holds closures")]
pub struct Table {
    /// Its heading.
    pub title: &'static str,
    /// The paper's machine, and where the rows differ from the paper's.
    pub note: &'static str,
    /// What it counts.
    pub unit: Unit,
    /// The tier nearest to the paper's instruction set, and the best tier.
    pub tiers: [AnyTier; 2],
    /// Its rows.
    pub rows: Vec<Row>,
    /// What the rows refer to.
    pub batches: Vec<Batch<'static>>,
    /// A name for each batch.
    pub names: Vec<String>,
    section: String,
    default: Option<usize>,
}

impl Table {
    /// A table on binary fields, whose paper used the instructions of `tier`.
    pub(crate) fn binary(
        title: &'static str,
        note: &'static str,
        unit: Unit,
        tier: BinaryTier,
    ) -> Self {
        let tiers = [tier.scope(BinaryTier::current), BinaryTier::current()];
        Self::new(title, note, unit, tiers.map(AnyTier::Binary))
    }

    /// A table on the prime field.
    pub(crate) fn prime(title: &'static str, note: &'static str, unit: Unit) -> Self {
        let tiers = [PrimeTier::Limbs64.scope(PrimeTier::current), PrimeTier::current()];
        Self::new(title, note, unit, tiers.map(AnyTier::Prime))
    }

    fn new(title: &'static str, note: &'static str, unit: Unit, tiers: [AnyTier; 2]) -> Self {
        let (rows, batches, names, section) = Default::default();
        Self { title, note, unit, tiers, rows, batches, names, section, default: None }
    }

    /// Starts the rows of a field or curve.
    pub(crate) fn section(&mut self, name: impl Into<String>) {
        (self.section, self.default) = (name.into(), None);
    }

    /// Sets how the default path does the `job` of the next rows.
    pub(crate) fn default(&mut self, job: &str, batch: Batch<'static>) {
        self.default = Some(self.add(format!("default {job}"), self.tiers[1], batch));
    }

    /// Says that the default path has nothing like the next rows.
    pub(crate) fn no_default(&mut self) {
        self.default = None;
    }

    /// Adds a row for both tiers. `build` runs on each, as its batches will.
    pub(crate) fn row(
        &mut self,
        label: &str,
        paper: impl Into<Option<f64>>,
        build: impl Fn(Side) -> Batch<'static>,
    ) {
        self.row_on(&[Side::Paper, Side::Best], label, paper.into(), &build);
    }

    /// Adds a row for a method whose code is the same on every tier.
    pub(crate) fn scalar_row(
        &mut self,
        label: &str,
        paper: impl Into<Option<f64>>,
        build: impl Fn() -> Batch<'static>,
    ) {
        self.row_on(&[Side::Paper], label, paper.into(), &|_| build());
    }

    fn row_on(
        &mut self,
        sides: &[Side],
        label: &str,
        paper: Option<f64>,
        build: &dyn Fn(Side) -> Batch<'static>,
    ) {
        let mut batches = [None, None, self.default];
        for &side in sides {
            let (tier, column) =
                (self.tiers[side as usize], ["paper's tier", "best tier"][side as usize]);
            let batch = tier.run(|| build(side));
            batches[side as usize] = Some(self.add(format!("{label}/{column}"), tier, batch));
        }
        self.rows.push(Row { section: self.section.clone(), label: label.into(), paper, batches });
    }

    fn add(&mut self, name: String, tier: AnyTier, mut batch: Batch<'static>) -> usize {
        self.names.push(format!("{}/{name}", self.section));
        self.batches.push(Box::new(move |count| {
            tier.run(|| {
                // Other rows have run since the last batch, and pushed the tables out of the cache.
                batch(count.div_ceil(2).min(INPUTS));
                batch(count)
            })
        }));
        self.batches.len() - 1
    }
}

/// [`INPUTS`] values from a seeded generator.
pub(crate) fn inputs<Input>(mut draw: impl FnMut(&mut TestRng) -> Input) -> Vec<Input> {
    let mut rng = TestRng::new(1);
    (0..INPUTS).map(|_| draw(&mut rng)).collect()
}

/// Times `operation` on each of [`inputs`] in turn.
pub(crate) fn each<Input: 'static, Output>(
    inputs: Vec<Input>,
    mut operation: impl FnMut(&Input) -> Output + 'static,
) -> Batch<'static> {
    let mut next = 0;
    Box::new(move |count| {
        let range = next..next + count;
        next = range.end % INPUTS;
        let mut run =
            || range.clone().for_each(|i| drop(black_box(operation(&inputs[i % INPUTS]))));
        micros(&mut run) / count as f64
    })
}

/// Checks `method` against `default` on a few of `inputs`, and returns its batches.
pub(crate) fn checked<Input: 'static, Output: PartialEq + std::fmt::Debug>(
    inputs: Vec<Input>,
    default: impl Fn(&Input) -> Output,
    method: impl Fn(&Input) -> Output + 'static,
) -> Batch<'static> {
    for input in &inputs[..4] {
        assert_eq!(method(input), default(input), "a method and the default path disagree");
    }
    each(inputs, method)
}
