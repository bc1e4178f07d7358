//! Taverne, Faz-Hernández, Aranha, Rodríguez-Henríquez, Hankerson and López (2011).

use ec_binary::curves::{B233, B409, Curve2251, K233, K409};
use ec_binary::methods::Method;
use ec_binary::methods::engine_vartime::{Engine, Formulas, Options};
use ec_binary::methods::halve_right_to_left_vartime::HalveRightToLeft;
use ec_binary::methods::ladder::Ladder;
use ec_binary::methods::tau_inverse_vartime::TauInverse;
use ec_binary::methods::tau_left_to_right_vartime::TauLeftToRight;
use ec_binary::methods::tau_naf_vartime::TauNaf;
use ec_binary::methods::tau_right_to_left_vartime::TauRightToLeft;
use ec_binary::methods::tau_tau_vartime::TauTau;
use ec_binary::methods::window_naf_vartime::WindowNaf;
use ec_binary::{BinaryCurve, Point};
use ec_core::recode::Naf;
use gf2m::methods::inversion_vartime::itoh_tsujii::ItohTsujii;
use gf2m::methods::quadratic_vartime::{Quadratic, Solver};
use gf2m::methods::square_root::sqrt;
use gf2m::methods::strategy::{Operand, Product, Strategy};
use gf2m::methods::table_vartime::LinearMap;
use gf2m::methods::{Single, karatsuba, square};
use gf2m::{BinaryTier, F233, F251, F409, Field};

use crate::binary::*;
use crate::table::{Table, Unit, each};

const NOTE: &str = "Core i5-660 (Westmere), the better of two compilers.";

pub(crate) fn table_2() -> Table {
    let title = "Taverne et al., Table 2: field operations and recoding";
    let mut table = Table::binary(title, NOTE, Unit::Cycles, BinaryTier::Pclmul);
    field::<F233>(&mut table, [120.0, 234.0, 55.0, 126.0], [28.0, 165.0, 2577.0]);
    recoding::<K233, B233>(&mut table, [8500.0, 4698.0, 3906.0, 1260.0]);
    field::<F251>(&mut table, [131.0, 335.0, 122.0, 171.0], [49.0, 174.0, 3305.0]);
    field::<F409>(&mut table, [319.0, 599.0, 48.0, 291.0], [40.0, 460.0, 9381.0]);
    recoding::<K409, B409>(&mut table, [22346.0, 12507.0, 10747.0, 2980.0]);
    table
}

fn field<F: Field>(table: &mut Table, [product, comb, root, solve]: [f64; 4], powers: [f64; 3]) {
    const COMB: Strategy = Strategy::plain(Product::CombVartime);
    table.section(format!("m = {}", F::MODULUS.degree));
    table.default("product", on_elements(|a: F, b| a * b));
    table.row("Karatsuba product", product, |_| on_lanes!(F, |a, b| karatsuba::mul(a, b).reduce()));
    table.row("comb product", comb, |_| {
        on_lanes!(F, |a, b| (Operand::new(COMB, a) * Operand::new(COMB, b)).lanes())
    });
    table.default("square root", on_elements(|a: F, _| a.sqrt()));
    table.row("square root", root, |_| on_lanes!(F, |a| sqrt(a.hot())));
    table.default("half-trace", on_elements(|a: F, _| a.half_trace()));
    let solvers = [
        ("half-trace", Quadratic::Windowed, Some(solve)),
        ("half-trace, no folding", Quadratic::Direct, None),
    ];
    for (label, method, paper) in solvers {
        table.row(label, paper, |_| {
            let solver = Solver::<F>::new(method);
            on_lanes!(F, |c| solver.solve(c))
        });
    }
    squares_and_inversion::<F>(table, powers);
}

/// The rows that Aranha et al. have too.
pub(super) fn squares_and_inversion<F: Field>(
    table: &mut Table,
    [once, many, inversion]: [f64; 3],
) {
    let times = F::MODULUS.degree / 2;
    table.default("square", on_elements(|a: F, _| a.square()));
    table.row("square", once, |_| on_lanes!(F, |a| square::by_shuffles(a).reduce()));
    table.default("multi-square", on_elements(move |a: F, _| a.square_n(times)));
    table.row("multi-square", many, |_| {
        let map = LinearMap::<F>::squarings(times);
        on_lanes!(F, |a| map.apply(a))
    });
    table.default("inversion", on_elements(|a: F, _| a.invert_or_zero()));
    table.row("Itoh-Tsujii inversion", inversion, |_| {
        let tables = ItohTsujii::<F>::new();
        on_lanes!(F, |a| tables.invert(a))
    });
}

fn recoding<K: BinaryCurve, B: BinaryCurve>(
    table: &mut Table,
    [tau, three, four, scale]: [f64; 4],
) {
    table.no_default();
    table.scalar_row("τNAF, w = 4", tau, || {
        let naf = TauNaf::<K>::new(width(4));
        each(scalars(), move |k| naf.recode(k))
    });
    for (w, paper) in [(3, three), (4, four)] {
        table.scalar_row(&format!("NAF, w = {w}"), paper, || {
            each(scalars::<B>(), move |k| Naf::new_vartime(k.as_integer(), w))
        });
    }
    table.scalar_row("scaling k for halving", scale, || each(cases::<B>(), |(k, l, _)| k * l));
}

pub(crate) fn table_3() -> Table {
    let title = "Taverne et al., Table 3: point operations";
    let mut table = Table::binary(title, NOTE, Unit::Cycles, BinaryTier::Pclmul);
    points::<B233>(&mut table, [625.0, 1093.0, 1142.0, 1817.0, 371.0]);
    points::<B409>(&mut table, [1484.0, 2771.0, 2852.0, 4543.0, 830.0]);
    table
}

fn points<C: BinaryCurve>(table: &mut Table, [double, kim, mixed, general, halve]: [f64; 5]) {
    table.section(C::NAME);
    table.default("doubling", on_default_points::<C>(|_, q| q.double()));
    table.row("doubling, LD", double, |_| doubling(engine::<C>()));
    table.default("addition", on_default_points::<C>(|_, q| q + Point::generator()));
    table.row("mixed addition, KK", kim, |_| mixed_addition::<C>(Formulas::LazyAddition));
    table.row("mixed addition, LD", mixed, |_| mixed_addition::<C>(Formulas::LopezDahab));
    table.row("general addition, LD", general, |_| general_addition::<C>());
    table.default("halving", on_default_points::<C>(|p, _| p.halve()));
    table.row("halving", halve, |_| halving(engine::<C>()));
}

pub(super) fn engine<C: BinaryCurve>() -> Engine<C> {
    Engine::new(Options::default())
}

pub(crate) fn table_4() -> Table {
    let title = "Taverne et al., Table 4: scalar multiplication";
    let mut table = Table::binary(title, NOTE, Unit::Thousands, BinaryTier::Pclmul);
    random::<B233>(&mut table, [[220.5, 176.1, 113.8], [212.0, 165.8, 111.3]]);
    random::<B409>(&mut table, [[911.5, 705.9, 448.9], [871.5, 656.3, 428.5]]);
    koblitz::<K233>(
        &mut table,
        [
            (131, [101.3, 92.3, 70.4, 75.7]),
            (135, [88.3, 83.8, 61.6, 67.1]),
            (136, [83.2, 86.8, 55.9, 61.2]),
        ],
    );
    koblitz::<K409>(
        &mut table,
        [
            (207, [388.9, 353.6, 236.6, 235.3]),
            (210, [331.9, 309.0, 204.8, 202.6]),
            (213, [306.6, 302.0, 181.0, 184.1]),
        ],
    );
    table.section("Curve2251");
    table.default("kP", each(cases::<Curve2251>(), mul));
    table.row("ladder", 264.0, |_| serial(Ladder::new(&engine::<Curve2251>())));
    table.row("halve-and-add, w = 4", None, |_| {
        serial(HalveRightToLeft::new(&engine::<Curve2251>(), width(4)))
    });
    table
}

/// A two-thread row, and if `also_idle` is set its cost from an idle pool.
fn two_threads<C: BinaryCurve, M: Method<C> + 'static>(
    table: &mut Table,
    (label, paper, also_idle): (String, f64, bool),
    method: impl Fn() -> ec_binary::Result<M>,
) {
    let timed = |pool| parallel(pool, Box::new(method().expect("the split is supported")));
    table.row(&label, paper, |_| timed(Pool::Busy));
    if also_idle {
        table.row(&format!("{label}, idle pool"), None, |_| timed(Pool::Idle));
    }
}

/// From the paper's figures for widths 3 and 4.
fn random<C: BinaryCurve>(table: &mut Table, widths: [[f64; 3]; 2]) {
    table.section(C::NAME);
    table.default("kP", each(cases::<C>(), mul));
    for (w, [double, halve, both]) in (3..).zip(widths) {
        let label = |name| format!("{name}, w = {w}");
        table.row(&label("double-and-add"), double, |_| {
            serial(WindowNaf::new(&engine::<C>(), width(w)))
        });
        table.row(&label("halve-and-add"), halve, |_| {
            serial(HalveRightToLeft::new(&engine::<C>(), width(w)))
        });
        two_threads(table, (label("(double, halve)"), both, w == 4), || {
            Ok(balanced(&engine::<C>(), width(w)))
        });
    }
}

/// From the paper's (τ, τ⁻¹) split and figures for widths 3 to 5.
fn koblitz<C: BinaryCurve>(table: &mut Table, widths: [(usize, [f64; 4]); 3]) {
    table.section(C::NAME);
    table.default("kP", each(cases::<C>(), mul));
    for (w, (split, [left, right, tau_tau, inverse])) in (3..).zip(widths) {
        let label = |name| format!("{name}, w = {w}");
        table.row(&label("τ left to right"), left, |_| {
            serial(TauLeftToRight::new(&engine::<C>(), width(w)))
        });
        table.row(&label("τ right to left"), right, |_| {
            serial(TauRightToLeft::new(&engine::<C>(), width(w)))
        });
        two_threads(table, (label("(τ, τ)"), tau_tau, w == 5), || {
            TauTau::new(&engine::<C>(), width(w), C::Field::MODULUS.degree.div_ceil(2))
        });
        two_threads(table, (label("(τ, τ⁻¹)"), inverse, w == 5), || {
            TauInverse::new(&engine::<C>(), width(w), split)
        });
    }
}
