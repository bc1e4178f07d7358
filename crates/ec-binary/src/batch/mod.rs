//! Many multiplications at once: one in each lane, with shared inversions.

mod koblitz;

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use ec_core::table::Block;
use ec_core::{CurvePoint, FieldBytes, Scalar, inline};
use gf2m::kernel::{Kernel, MAX_LANES};
use gf2m::{Field, Lanes, dispatch};
use zeroize::{Zeroize, Zeroizing};

use crate::formulas::Lambda;
use crate::mul::{FixedBase, comb, ladder, tau};
use crate::{AffinePoint, BinaryCurve};

/// The items that are worked on together. It bounds the scratch memory.
const CHUNK: usize = 256;

/// Vectors on the heap, wiped on drop.
type Scratch<F, K> = Zeroizing<Box<[Lanes<F, K>]>>;

fn scratch<F: Field, K: Kernel>(kernel: K, len: usize) -> Scratch<F, K> {
    Zeroizing::new(vec![Lanes::zero(kernel); len].into_boxed_slice())
}

/// Calls `work` on consecutive chunks of `items`.
fn in_chunks<T>(items: &mut dyn Iterator<Item = T>, wipe: fn(&mut T), mut work: impl FnMut(&[T])) {
    // A vector that grew would leave copies of secrets behind.
    let capacity = items.size_hint().1.map_or(CHUNK, |len| len.clamp(1, CHUNK));
    let mut chunk = Vec::with_capacity(capacity);
    loop {
        chunk.extend((&mut *items).take(capacity));
        work(&chunk);
        chunk.iter_mut().for_each(wipe);
        if chunk.len() < capacity {
            return;
        }
        chunk.clear();
    }
}

/// Emits kG for each k.
pub(crate) fn mul_base<C: BinaryCurve>(
    scalars: &mut dyn Iterator<Item = Scalar<C>>,
    emit: &mut dyn FnMut(AffinePoint<C>),
) {
    let base = FixedBase::<C>::generator();
    in_chunks(scalars, Zeroize::zeroize, |scalars| {
        let mut done = 0;
        if let Some(table) = base.table.filter(|_| scalars.len() >= MAX_LANES) {
            done = dispatch!(|kernel| combs(kernel, table, scalars, emit));
        }
        scalars[done..].iter().for_each(|k| emit(CurvePoint::mul_base(k)));
    });
}

/// Emits the x of kP for each pair.
pub(crate) fn agree<C: BinaryCurve>(
    pairs: &mut dyn Iterator<Item = (Scalar<C>, AffinePoint<C>)>,
    emit: &mut dyn FnMut(&FieldBytes),
) {
    in_chunks(
        pairs,
        |(k, _)| k.zeroize(),
        |pairs| {
            let emit_x = &mut |x: C::Field| emit(&Zeroizing::new(x.to_bytes()));
            let mut done = 0;
            if const { tau::applies::<C>() } {
                if pairs.len() >= koblitz::fewest::<C::Field>() {
                    done = dispatch!(|kernel| koblitz::agree(kernel, pairs, emit_x));
                }
            } else if pairs.len() >= MAX_LANES {
                done = dispatch!(|kernel| ladders(kernel, pairs, emit_x));
            }
            pairs[done..].iter().for_each(|(k, point)| emit(&Zeroizing::new(point.agree(k))));
        },
    );
}

/// Emits kP for as many `scalars` as fill whole vectors, and returns their number.
#[inline(always)]
fn combs<C: BinaryCurve, K: Kernel>(
    kernel: K,
    table: &[Block],
    scalars: &[Scalar<C>],
    emit: &mut dyn FnMut(AffinePoint<C>),
) -> usize {
    let vectors = scalars.len() / K::LANES;
    let [mut xs, mut ls, mut zs] = [(); 3].map(|()| scratch(kernel, vectors));
    for (i, scalars) in scalars.chunks_exact(K::LANES).enumerate() {
        Lambda { x: xs[i], l: ls[i], z: zs[i] } = comb::per_lane(kernel, table, scalars);
    }
    invert_or_zero(kernel, &mut zs);
    for i in 0..vectors {
        let (x, y) = Lambda { x: xs[i], l: ls[i], z: zs[i] }.to_xy(zs[i]);
        for lane in 0..K::LANES {
            emit(AffinePoint { x: x.lane(lane), y: y.lane(lane) });
        }
    }
    vectors * K::LANES
}

/// Emits the x of kP for as many `pairs` as fill whole vectors, and returns their number.
#[inline(always)]
fn ladders<C: BinaryCurve, K: Kernel>(
    kernel: K,
    pairs: &[(Scalar<C>, AffinePoint<C>)],
    emit: &mut dyn FnMut(C::Field),
) -> usize {
    let vectors = pairs.len() / K::LANES;
    let [mut xs, mut zs] = [(); 2].map(|()| scratch(kernel, vectors));
    for (i, pairs) in pairs.chunks_exact(K::LANES).enumerate() {
        let scalars: [_; MAX_LANES] = core::array::from_fn(|i| pairs[i % K::LANES].0.as_integer());
        let product = ladder::per_lane::<C, K>(Lanes::build(kernel, |i| pairs[i].1.x), &scalars);
        (xs[i], zs[i]) = (product.x, product.z);
    }
    emit_quotients(kernel, &xs, &mut zs, emit);
    vectors * K::LANES
}

/// Emits each X/Z, or zero where Z is.
#[inline(always)]
fn emit_quotients<F: Field, K: Kernel>(
    kernel: K,
    xs: &[Lanes<F, K>],
    zs: &mut [Lanes<F, K>],
    emit: &mut dyn FnMut(F),
) {
    invert_or_zero(kernel, zs);
    for (&x, &inverse) in xs.iter().zip(&*zs) {
        let quotient = x * inverse;
        for lane in 0..K::LANES {
            emit(quotient.lane(lane));
        }
    }
}

/// Inverts every lane that is not zero, for one inversion.
fn invert_or_zero<F: Field, K: Kernel>(kernel: K, values: &mut [Lanes<F, K>]) {
    let [mut ones, mut products] = [(); 2].map(|()| scratch(kernel, values.len()));
    kernel.run(inline!(|| {
        // A zero would spoil the shared product, so it passes through as a one.
        for (value, one) in values.iter_mut().zip(ones.iter_mut()) {
            *one = value.constant(&F::ONE).masked(value.is_zero());
            *value = *value + *one;
        }
        Lanes::invert_all_nonzero(values, &mut products);
        for (value, one) in values.iter_mut().zip(ones.iter()) {
            *value = *value + *one;
        }
    }));
}
