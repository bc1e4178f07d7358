//! Many multiplications: one in each lane, with shared inversions.

use alloc::vec;
use alloc::vec::Vec;

use ec_core::table::Block;
use ec_core::{Scalar, inline};
use fp521::{Kernel, Lanes, Lookup, dispatch};
use zeroize::Zeroizing;

use crate::shape::Projective;
use crate::{AffinePoint, Point, PrimeCurve, comb, window};

/// How many items are held at a time.
const CHUNK: usize = 64;

/// Calls `emit` with kG for each k.
pub(crate) fn mul_base<C: PrimeCurve>(
    scalars: &mut dyn Iterator<Item = Scalar<C>>,
    emit: &mut dyn FnMut(AffinePoint<C>),
) {
    let mut pairs = scalars.map(|k| (k, AffinePoint::GENERATOR));
    let Some(table) = comb::generator_table::<C>() else { return mul(&mut pairs, emit) };
    in_chunks(&mut pairs, emit, &|scalars, _, products| {
        dispatch!(|kernel| fixed_base(kernel, table, scalars, products));
    });
}

/// Calls `emit` with kP for each k and P.
pub(crate) fn mul<C: PrimeCurve>(
    pairs: &mut dyn Iterator<Item = (Scalar<C>, AffinePoint<C>)>,
    emit: &mut dyn FnMut(AffinePoint<C>),
) {
    in_chunks(pairs, emit, &|scalars, points, products| {
        dispatch!(|kernel| variable_base(kernel, scalars, points, products));
    });
}

/// Appends the product of each scalar and point.
type Multiply<'a, C> = &'a dyn Fn(&[Scalar<C>], &[AffinePoint<C>], &mut Vec<Point<C>>);

fn in_chunks<C: PrimeCurve>(
    pairs: &mut dyn Iterator<Item = (Scalar<C>, AffinePoint<C>)>,
    emit: &mut dyn FnMut(AffinePoint<C>),
    multiply: Multiply<'_, C>,
) {
    // No vector grows, which would leave a copy behind; and wiping takes time by capacity.
    let capacity = pairs.size_hint().1.unwrap_or(CHUNK).clamp(1, CHUNK);
    let mut scalars = Zeroizing::new(Vec::with_capacity(capacity));
    let mut points = Zeroizing::new(Vec::with_capacity(capacity));
    let mut products = Zeroizing::new(Vec::with_capacity(capacity));
    loop {
        for (k, point) in (&mut *pairs).take(capacity) {
            let (point, k) = point.without_identity(&k);
            scalars.push(k);
            points.push(point);
        }
        multiply(&scalars, &points, &mut products);
        Point::batch_to_affine(&products, &mut points);
        points.drain(..).for_each(&mut *emit);
        if scalars.len() < capacity {
            return;
        }
        scalars.clear();
        products.clear();
    }
}

/// Whether so few items are faster one by one, where each is spread over all lanes.
const fn is_sparse<K: Kernel>(items: usize) -> bool {
    2 * items < K::LANES
}

#[inline(always)]
fn fixed_base<C: PrimeCurve, K: Lookup>(
    kernel: K,
    table: &[Block],
    scalars: &[Scalar<C>],
    products: &mut Vec<Point<C>>,
) {
    for scalars in scalars.chunks(K::LANES) {
        if K::LANES == 1 || is_sparse::<K>(scalars.len()) {
            products.extend(scalars.iter().map(|k| comb::mul(table, k, comb::Access::Scan)));
        } else {
            append(products, &comb::mul_lanes(kernel, table, scalars), scalars.len());
        }
    }
}

#[inline(always)]
fn variable_base<C: PrimeCurve, K: Kernel>(
    kernel: K,
    scalars: &[Scalar<C>],
    points: &[AffinePoint<C>],
    products: &mut Vec<Point<C>>,
) {
    let mut scratch = vec![];
    for (scalars, points) in scalars.chunks(K::LANES).zip(points.chunks(K::LANES)) {
        if is_sparse::<K>(scalars.len()) {
            products
                .extend(points.iter().zip(scalars).map(|(point, k)| Point::mul_affine(point, k)));
        } else {
            scratch.resize(window::SCRATCH, Lanes::zero(kernel));
            let coordinate = inline!(|i: usize| Lanes::from_fn(kernel, |lane| points
                [lane % points.len()]
            .elements()[i]));
            append(
                products,
                &window::mul(&[coordinate(0), coordinate(1)], scalars, &mut scratch),
                scalars.len(),
            );
        }
    }
}

fn append<C: PrimeCurve, K: Kernel>(
    products: &mut Vec<Point<C>>,
    lanes: &Projective<K>,
    count: usize,
) {
    products.extend((0..count).map(|lane| lanes.lane(lane)));
}
