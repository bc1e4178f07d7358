//! Aranha, Faz-Hernández, López and Rodríguez-Henríquez (2012).

use ec_binary::curves::K283;
use ec_binary::methods::engine_vartime::Formulas;
use ec_binary::methods::tau_interleaved_vartime::TauInterleaved;
use ec_binary::methods::tau_naf_vartime::TauNaf;
use ec_binary::{AffinePoint, Point};
use gf2m::kernel::Kernel;
use gf2m::lanes::Wide;
use gf2m::methods::{factored, five_terms};
use gf2m::{BinaryTier, F283, Field, Lanes};

use super::taverne::{engine, squares_and_inversion};
use crate::binary::*;
use crate::table::{Table, Unit, checked, each};

const NOTE: &str = "Core i7-2600K (Sandy Bridge), the better of two compilers.";

pub(crate) fn table_2() -> Table {
    let title = "Aranha et al., Table 2: field operations";
    let mut table = Table::binary(title, NOTE, Unit::Cycles, BinaryTier::Pclmul);
    table.section("m = 283");
    table.row("factored reduction", 20.0, |_| {
        on_lanes!(F283, |a, b| factored::reduce(&joined(a, b)))
    });
    table.row("carry-less reduction", None, |_| on_lanes!(F283, |a, b| joined(a, b).reduce()));
    table.default("unreduced product", on_elements(|a: F283, b| a.mul_unreduced(b)));
    table
        .row("unreduced product", 128.0, |_| on_lanes!(F283, |a, b| five_terms::mul(a, b).lane(0)));
    table.default("product", on_elements(|a: F283, b| a * b));
    table.row("product", 142.0, |_| {
        on_lanes!(F283, |a, b| factored::reduce(&five_terms::mul(a, b)))
    });
    table.row("product as Table 4 uses it", None, |_| on_lanes!(F283, |a, b| a.hot() * b.hot()));
    squares_and_inversion::<F283>(&mut table, [28.0, 235.0, 3286.0]);
    table
}

/// A polynomial of a product's length, made with no arithmetic.
#[inline(always)]
fn joined<K: Kernel>(low: Lanes<F283, K>, high: Lanes<F283, K>) -> Wide<F283, K> {
    let (mut wide, [a, b]) = (Wide::zero(low.kernel()), [low.limbs(), high.limbs()]);
    (wide[0], wide[2], wide[4], wide[6], wide[8]) = (a[0], a[1], b[0], b[1], b[2]);
    wide
}

pub(crate) fn table_3() -> Table {
    let title = "Aranha et al., Table 3: point operations";
    let mut table = Table::binary(title, NOTE, Unit::Cycles, BinaryTier::Pclmul);
    table.section("K283");
    table.default("Frobenius", on_default_points::<K283>(|_, q| q.frobenius()));
    table.row("Frobenius, affine", 55.0, |_| {
        on_points(engine::<K283>(), RUN, |o| o.engine.frobenius_affine(&mut o.entry, RUN))
    });
    table.row("Frobenius, LD", 83.0, |_| {
        on_points(engine::<K283>(), RUN, |o| o.engine.frobenius(&mut o.sum, RUN))
    });
    table.default("doubling", on_default_points::<K283>(|_, q| q.double()));
    table.row("doubling, LD", 741.0, |_| doubling(engine::<K283>()));
    table.default("addition", on_default_points::<K283>(|_, q| q + Point::generator()));
    table.row("mixed addition, lazy", 1300.0, |_| mixed_addition::<K283>(Formulas::LazyAddition));
    table.row("general addition, LD", 2086.0, |_| general_addition::<K283>());
    table.no_default();
    table.scalar_row("τNAF, w = 5", 3954.0, || {
        let naf = TauNaf::<K283>::new(width(5));
        each(scalars(), move |k| naf.recode(k))
    });
    table
}

pub(crate) fn table_4() -> Table {
    let title = "Aranha et al., Table 4: scalar multiplication";
    let mut table = Table::binary(title, NOTE, Unit::Thousands, BinaryTier::Pclmul);
    let method =
        |w, s| TauInterleaved::new(&engine::<K283>(), width(w), s).expect("s is supported");
    let generator = |w, s| method(w, s).fix(&AffinePoint::generator());
    table.section("K283");
    table.default("kP", each(cases::<K283>(), mul));
    for (s, paper) in [(1, Some(105.3)), (2, Some(99.2)), (4, None)] {
        table.row(&format!("kP, w = 5, s = {s}"), paper, |_| serial(method(5, s)));
    }
    table.default("kG", each(cases::<K283>(), mul_base));
    for (s, paper) in [(1, None), (2, Some(61.5)), (4, Some(55.1))] {
        table.row(&format!("kG, w = 8, s = {s}"), paper, |_| {
            let generator = generator(8, s);
            checked(cases(), mul_base, move |(k, ..)| generator.mul(k))
        });
    }
    table.default("kG + lQ", each(cases::<K283>(), mul_add));
    for (w, paper) in [(6, 157.7), (8, 146.3)] {
        table.row(&format!("kG + lQ, w = {w} and 5, s = 2"), paper, |_| {
            let (generator, for_q) = (generator(w, 2), method(5, 2));
            checked(cases(), mul_add, move |(k, l, q)| generator.mul_add(k, l, q, &for_q))
        });
    }
    table
}
