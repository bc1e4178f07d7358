//! Table lookups whose memory accesses do not depend on the index.

/// Visits all `len` entries of a table in order, to pick one by a secret index.
///
/// `matches(i)` is the mask that is set where the secret equals i. `absorb(picked, i, mask)`
/// loads entry i whole and merges it into `picked`, which starts as `empty`, under that mask.
/// Mark both closures `#[inline(always)]`.
#[inline(always)]
pub fn scan<T, Mask>(
    len: usize,
    empty: T,
    mut matches: impl FnMut(usize) -> Mask,
    mut absorb: impl FnMut(&mut T, usize, Mask),
) -> T {
    let mut picked = empty;
    for i in 0..len {
        absorb(&mut picked, i, matches(i));
    }
    picked
}
