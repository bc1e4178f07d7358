//! Ali (2017).

use benches::timing::Batch;
use ec_prime::curves::{E521, P521};
use ec_prime::fp521::methods::*;
use ec_prime::methods::{LsbSetComb, ThesisCurve, fixed_window};
use ec_prime::{AffinePoint, Element, Point, Scalar};

use crate::table::{Table, Unit, checked, each, inputs};

pub(crate) fn table_4_2() -> Table {
    let title = "Ali, Table 4.2: field operations";
    let note = "Core i5-6402P; the mixed and recursive versions are from section 3.2.2, on another \
        machine. Our 32-bit code runs as 64-bit code, and also splits and joins 58-bit limbs.";
    let mut table = Table::prime(title, note, Unit::Cycles);
    let pairs = || inputs(|rng| [Element::random(rng), Element::random(rng)]);
    fn product<P: Product>(pairs: Vec<[Element; 2]>) -> Batch<'static> {
        checked(pairs, |[a, b]| a * b, |[a, b]| P::mul(a, b))
    }
    table.section("64-bit");
    table.default("square", each(pairs(), |[a, _]| a.square()));
    table.scalar_row("square", 110.0, || each(pairs(), |[a, _]| Hybrid::square(a)));
    table.default("product", each(pairs(), |[a, b]| a * b));
    table.scalar_row("schoolbook", None, || product::<Schoolbook>(pairs()));
    table.scalar_row("Granger-Scott", 165.0, || product::<GrangerScott>(pairs()));
    table.scalar_row("TMVP, hybrid", 136.0, || product::<Hybrid>(pairs()));
    table.scalar_row("TMVP, mixed", 195.0, || product::<Mixed>(pairs()));
    table.scalar_row("TMVP, recursive", 193.0, || product::<Recursive>(pairs()));
    table.default("inversion", each(pairs(), |[a, _]| a.invert_or_zero()));
    table.scalar_row("Fermat inversion", None, || {
        each(pairs(), |[a, _]| invert_fermat::<Hybrid>(a))
    });
    table.section("32-bit");
    table.scalar_row("square", 440.0, || each(pairs(), |[a, _]| Technique1::square(a)));
    table.scalar_row("schoolbook", None, || product::<Schoolbook32>(pairs()));
    table.scalar_row("Technique 1", 550.0, || product::<Technique1>(pairs()));
    table.scalar_row("Technique 2", 574.0, || product::<Technique2>(pairs()));
    table.scalar_row("Technique 3", 572.0, || product::<Technique3>(pairs()));
    table
}

type Case<C> = (Scalar<C>, AffinePoint<C>);

fn cases<C: ThesisCurve>() -> Vec<Case<C>> {
    inputs(|rng| (Scalar::random(rng), Point::random(rng).to_affine()))
}

fn mul<C: ThesisCurve>((k, point): &Case<C>) -> AffinePoint<C> {
    (Point::from(*point) * k).to_affine()
}

fn mul_base<C: ThesisCurve>((k, _): &Case<C>) -> AffinePoint<C> {
    Point::mul_base(k).to_affine()
}

fn window<C: ThesisCurve, P: Product, const WIDTH: usize>() -> Batch<'static> {
    checked(cases(), mul, |(k, point)| fixed_window::<C, P, WIDTH>(point, k))
}

/// With the thesis's three tables.
fn comb<C: ThesisCurve, P: Product, const WIDTH: usize>() -> Batch<'static> {
    let comb = LsbSetComb::<C, P, WIDTH, 3>::new(&Point::generator().to_affine());
    checked(cases(), mul_base, move |(k, _)| comb.mul(k))
}

pub(crate) fn table_5_1() -> Table {
    fn curve<C: ThesisCurve>(table: &mut Table, [granger_scott, hybrid]: [f64; 2]) {
        table.section(C::NAME);
        table.default("kP", each(cases::<C>(), mul));
        table.scalar_row("Granger-Scott", granger_scott, window::<C, GrangerScott, 4>);
        table.scalar_row("TMVP, hybrid", hybrid, window::<C, Hybrid, 4>);
    }
    let title = "Ali, Table 5.1: kP under two products";
    let mut table = Table::prime(title, "Ours has w = 4.", Unit::Thousands);
    curve::<P521>(&mut table, [1332.2, 1251.5]);
    curve::<E521>(&mut table, [1148.9, 1055.1]);
    table
}

pub(crate) fn table_5_2() -> Table {
    let title = "Ali, Table 5.2: scalar multiplication";
    let note = "Core i5-6402P; the hybrid product for 64 bits, and Technique 1 for 32.";
    let mut table = Table::prime(title, note, Unit::Thousands);
    curve::<P521, Hybrid>(&mut table, 64, [936.2, 940.0, 1008.7], [347.8, 317.7, 319.9]);
    curve::<E521, Hybrid>(&mut table, 64, [802.1, 814.1, 872.8], [366.6, 335.0, 368.5]);
    curve::<P521, Technique1>(&mut table, 32, [3754.1, 3750.5, 3913.7], [1342.5, 1183.6, 1130.0]);
    curve::<E521, Technique1>(&mut table, 32, [3079.0, 3068.8, 3203.8], [1299.5, 1214.8, 1169.8]);
    table
}

fn curve<C: ThesisCurve, P: Product>(
    table: &mut Table,
    bits: usize,
    variable: [f64; 3],
    fixed: [f64; 3],
) {
    table.section(format!("{}, {bits}-bit", C::NAME));
    table.default("kP", each(cases::<C>(), mul));
    table.scalar_row("fixed window, w = 4", variable[0], window::<C, P, 4>);
    table.scalar_row("fixed window, w = 5", variable[1], window::<C, P, 5>);
    table.scalar_row("fixed window, w = 6", variable[2], window::<C, P, 6>);
    table.default("kG", each(cases::<C>(), mul_base));
    table.scalar_row("LSB-set comb, w = 4", fixed[0], comb::<C, P, 4>);
    table.scalar_row("LSB-set comb, w = 5", fixed[1], comb::<C, P, 5>);
    table.scalar_row("LSB-set comb, w = 6", fixed[2], comb::<C, P, 6>);
}
