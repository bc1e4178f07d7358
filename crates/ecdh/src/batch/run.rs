//! Runs a batch on one core or on all, and gathers its results.

use alloc::vec::Vec;

/// Gathers what `work` emits for `items`: one result for each, in order.
///
/// Items are references, so only results can be secret.
pub(super) fn run<Item: Copy + Sync, Output: Clone + Send>(
    mut items: impl Iterator<Item = Item>,
    work: impl Fn(&mut dyn Iterator<Item = Item>, &mut dyn FnMut(Output)) + Sync,
) -> Vec<Output> {
    let mut results = Vec::with_capacity(items.size_hint().0);
    #[cfg(feature = "rayon")]
    if items.size_hint().1.is_none_or(|most| most > parallel::MIN_SHARE) {
        parallel::run(&mut items, &work, &mut results);
        return results;
    }
    work(&mut items.by_ref().fuse(), &mut |result| push(&mut results, result));
    results
}

/// `Vec::push` would grow by moving the results, which leaves them unwiped in freed memory.
fn push<Output: Clone>(results: &mut Vec<Output>, result: Output) {
    if results.len() == results.capacity() {
        let mut larger = Vec::with_capacity((2 * results.len()).max(16));
        larger.extend_from_slice(results);
        *results = larger;
    }
    results.push(result);
}

#[cfg(feature = "rayon")]
mod parallel {
    use alloc::vec::Vec;

    use rayon::prelude::*;

    /// The fewest items that repay waking another thread.
    pub(super) const MIN_SHARE: usize = 16;
    /// Enough items for a shared inversion to cost next to nothing.
    const MAX_SHARE: usize = 512;
    /// The items taken from the iterator at a time, for each thread. This bounds scratch memory.
    const ROUND: usize = 8 * MAX_SHARE;

    type Work<'a, Item, Output> =
        dyn Fn(&mut dyn Iterator<Item = Item>, &mut dyn FnMut(Output)) + Sync + 'a;

    pub(super) fn run<Item: Copy + Sync, Output: Clone + Send>(
        items: &mut dyn Iterator<Item = Item>,
        work: &Work<'_, Item, Output>,
        results: &mut Vec<Output>,
    ) {
        let threads = rayon::current_num_threads();
        loop {
            let round: Vec<Item> = items.take(ROUND * threads).collect();
            // Equal shares, as many for each thread, that fill whole vectors.
            let shares = round.len().div_ceil(MAX_SHARE).max(1).next_multiple_of(threads);
            let share = round.len().div_ceil(shares).max(1).next_multiple_of(MIN_SHARE);
            let run_share = |items: &[Item]| {
                let mut part = Vec::with_capacity(items.len());
                work(&mut items.iter().copied(), &mut |result| part.push(result));
                part
            };
            let parts: Vec<_> = round.par_chunks(share).map(run_share).collect();
            // Cloned rather than moved, so that dropping the parts wipes them.
            parts.iter().flatten().for_each(|result| super::push(results, result.clone()));
            if round.len() < ROUND * threads {
                return;
            }
        }
    }
}
