//! Fong, Hankerson, López and Menezes (2003). Their figures are in µs at 800 MHz.

use ec_binary::curves::{B163, B233};
use ec_binary::methods::engine_vartime::{Engine, Formulas, Options};
use ec_binary::methods::halve_left_to_right_vartime::HalveLeftToRight;
use ec_binary::methods::halve_right_to_left_vartime::HalveRightToLeft;
use ec_binary::methods::interleaved_naf_vartime::InterleavedNaf;
use ec_binary::methods::window_naf_vartime::WindowNaf;
use ec_binary::{AffinePoint, BinaryCurve};
use gf2m::methods::Single;
use gf2m::methods::inversion_vartime::{Inversion, almost_inverse, binary_euclid, euclid};
use gf2m::methods::quadratic_vartime::{Quadratic, Solver};
use gf2m::methods::square_root::sqrt;
use gf2m::methods::strategy::{Operand, Product, Strategy};
use gf2m::{BinaryTier, F163, F233, Field};

use crate::binary::*;
use crate::table::{Side, Table, Unit, checked, each};

const MHZ: f64 = 800.0;
const COMB: Strategy = Strategy::plain(Product::CombVartime);

pub(crate) fn table_4() -> Table {
    let note = "Pentium III, Intel's compiler. The square root and the solver are from Table 6.";
    let title = "Fong et al., Table 4: field operations";
    let mut table = Table::binary(title, note, Unit::Cycles, BinaryTier::Portable);
    field::<F163>(&mut table, [1.3, 10.6, 16.0, 11.1, 0.69, 0.89]);
    field::<F233>(&mut table, [2.3, 18.8, 28.9, 20.1, 0.26, 1.17]);
    table
}

fn field<F: Field>(table: &mut Table, micros: [f64; 6]) {
    let [product, eea, bea, aia, root, solve] = micros.map(|micros| micros * MHZ);
    table.section(format!("m = {}", F::MODULUS.degree));
    table.default("product", on_elements(|a: F, b| a * b));
    table.row("comb product", product, |_| {
        on_lanes!(F, |a, b| (Operand::new(COMB, a) * Operand::new(COMB, b)).lanes())
    });
    table.default("inversion", on_elements(|a: F, _| a.invert_or_zero()));
    table.scalar_row("extended Euclid", eea, || each(elements::<F>(), euclid::invert));
    table.scalar_row("binary Euclid", bea, || each(elements::<F>(), binary_euclid::invert));
    table.scalar_row("almost inverse", aia, || each(elements::<F>(), almost_inverse::invert));
    table.scalar_row("division by binary Euclid", None, || {
        on_elements(|a: F, b| binary_euclid::divide(&a, &b))
    });
    table.default("square root", on_elements(|a: F, _| a.sqrt()));
    table.row("square root", root, |_| on_lanes!(F, |a| sqrt(Operand::new(COMB, a)).lanes()));
    table.default("half-trace", on_elements(|a: F, _| a.half_trace()));
    for (label, method, paper) in
        [("4.6", Quadratic::Basic, None), ("4.7", Quadratic::Compact, Some(solve))]
    {
        table.row(&format!("solver {label}"), paper, |_| {
            let solver = Solver::<F>::new(method);
            on_lanes!(F, |c| solver.solve(c))
        });
    }
}

pub(crate) fn table_6() -> Table {
    let note = "Pentium III. The portable column has the paper's field arithmetic: the comb, \
        extended Euclid and solver 4.7. The best tier has that of Taverne et al.";
    let title = "Fong et al., Table 6: point operations";
    let mut table = Table::binary(title, note, Unit::Thousands, BinaryTier::Portable);
    curve::<B163>(&mut table, [6.4, 3.08, 1262.0, 1062.0, 1046.0, 1477.0, 1431.0, 1769.0]);
    curve::<B233>(&mut table, [10.4, 3.95, 2675.0, 2150.0, 2200.0, 3375.0, 3100.0, 4075.0]);
    table
}

fn curve<C: BinaryCurve>(table: &mut Table, micros: [f64; 8]) {
    let [double, halve, naf, four, five, doubling_five, by_halving, by_doubling] =
        micros.map(|micros| micros * MHZ / 1000.0);
    let engine_with = |side, formulas| match side {
        Side::Paper => {
            let (inversion, quadratic) = (Inversion::Euclid, Quadratic::Compact);
            Engine::<C>::with_strategy(Options { formulas, inversion, quadratic }, COMB)
        }
        Side::Best => Engine::new(with(formulas)),
    };
    // Without lazy reductions, this is the paper's addition in 8M + 5S.
    let engine = |side| engine_with(side, Formulas::LazyAddition);
    let affine = |side| engine_with(side, Formulas::Affine);
    table.section(format!("{}, one step", C::NAME));
    table.row("doubling", double, |side| doubling(engine(side)));
    table.row("halving", halve, |side| halving(engine(side)));

    table.section(C::NAME);
    table.default("kP", each(cases::<C>(), mul));
    for (w, paper) in [(2, naf), (4, four)] {
        table.row(&format!("halving right to left, w = {w}"), paper, |side| {
            serial(HalveRightToLeft::new(&engine(side), width(w)))
        });
    }
    table.row("halving right to left, affine, w = 4", None, |side| {
        serial(HalveRightToLeft::new(&affine(side), width(4)))
    });
    table.row("halving left to right, affine, w = 5", five, |side| {
        serial(HalveLeftToRight::new(&engine(side), width(5)))
    });
    table.row("doubling, w = 5", doubling_five, |side| {
        serial(WindowNaf::new(&engine(side), width(5)))
    });
    table.row("doubling, affine, w = 5", None, |side| {
        serial(WindowNaf::new(&affine(side), width(5)))
    });

    table.default("kG + lQ", each(cases::<C>(), mul_add));
    let both =
        |side| InterleavedNaf::new(&engine(side), &AffinePoint::generator(), [6, 5].map(width));
    table.row("kG + lQ by halving", by_halving, |side| {
        let both = both(side);
        checked(cases(), mul_add, move |(k, l, q)| both.by_halving(k, l, q))
    });
    table.row("kG + lQ by doubling", by_doubling, |side| {
        let both = both(side);
        checked(cases(), mul_add, move |(k, l, q)| both.by_doubling(k, l, q))
    });
}
