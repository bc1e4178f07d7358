//! Negre and Robert (2013).

use ec_binary::BinaryCurve;
use ec_binary::curves::{B233, B409};
use ec_binary::methods::engine_vartime::{Engine, Formulas};
use ec_binary::methods::halve_right_to_left_vartime::HalveRightToLeft;
use ec_binary::methods::ladder::Ladder;
use ec_binary::methods::window_naf_vartime::WindowNaf;
use gf2m::methods::strategy::{Product, Sharing, Strategy};
use gf2m::methods::{comb_vartime, karatsuba};
use gf2m::{BinaryTier, F233, F409, Field};

use crate::binary::*;
use crate::table::{Table, Unit, each};

/// The rows of one unreduced product, AB, and of two: apart, as AB,AC and as AB+CD.
macro_rules! products {
    ($function:ident, $module:ident $(::<$($parameter:tt),*>)?) => {
        fn $function<F: Field>(table: &mut Table, [one, pair, sum]: [f64; 3]) {
            table.section(format!("m = {}", F::MODULUS.degree));
            table.default("unreduced product", on_elements(|a: F, b| a.mul_unreduced(b)));
            table.row("AB", one, |_| {
                on_lanes!(F, |a, b| $module::mul$(::<$($parameter),*>)?(a, b).lane(0))
            });
            table.no_default();
            table.row("AB and CD apart", 2.0 * one, |_| {
                on_lanes!(F, |a, b, c, d| {
                    let ab = $module::mul$(::<$($parameter),*>)?(a, b).lane(0);
                    [ab, $module::mul$(::<$($parameter),*>)?(c, d).lane(0)]
                })
            });
            table.row("AB,AC", pair, |_| {
                on_lanes!(F, |a, b, c| {
                    let [ab, ac] = $module::mul_pair$(::<$($parameter),*>)?(a, [b, c]);
                    [ab.lane(0), ac.lane(0)]
                })
            });
            table.row("AB+CD", sum, |_| {
                on_lanes!(F, |a, b, c, d| {
                    $module::sum_of_products$(::<$($parameter),*>)?([a, b, c, d]).lane(0)
                })
            });
        }
    };
}

products!(by_comb, comb_vartime::<_, _, 4>);
products!(by_karatsuba, karatsuba);

pub(crate) fn table_4() -> Table {
    let title = "Negre and Robert, Table 4: comb products";
    let note = "Core 2. The paper's figure for two products apart is twice that for one.";
    let mut table = Table::binary(title, note, Unit::Cycles, BinaryTier::Ssse3);
    by_comb::<F233>(&mut table, [336.0, 555.0, 564.0]);
    by_comb::<F409>(&mut table, [795.0, 1597.0, 1737.0]);
    table
}

pub(crate) fn table_5() -> Table {
    let title = "Negre and Robert, Table 5: Karatsuba products";
    let note = "Core i5. The paper's figure for two products apart is twice that for one.";
    let mut table = Table::binary(title, note, Unit::Cycles, BinaryTier::Pclmul);
    by_karatsuba::<F233>(&mut table, [107.0, 189.0, 182.0]);
    by_karatsuba::<F409>(&mut table, [286.0, 566.0, 541.0]);
    table
}

/// For each of four strategies: double-and-add, halve-and-add and their parallel form, each with
/// Kim and Kim's and with López and Dahab's formulas; then the ladder, or 0 if the paper has none.
type Figures = [[u16; 7]; 4];

pub(crate) fn table_8() -> Table {
    let title = "Negre and Robert, Table 8: scalar multiplication by the comb";
    let mut table = Table::binary(title, "Core 2; w = 4.", Unit::Thousands, BinaryTier::Ssse3);
    let plain = Strategy::plain(Product::CombVartime);
    let strategies = [
        ("plain", plain),
        ("LR1", Strategy { lazy_sums: true, ..plain }),
        ("AB,AC", Strategy { sharing: Sharing::AbAc, ..plain }),
        ("AB+CD", Strategy { sharing: Sharing::AbPlusCd, ..plain }),
    ];
    let b233 = [
        [592, 613, 387, 403, 280, 295, 593],
        [1249, 1179, 651, 855, 335, 315, 637],
        [558, 928, 858, 887, 270, 289, 0],
        [542, 553, 375, 386, 273, 277, 549],
    ];
    let b409 = [
        [2125, 2192, 1504, 1575, 965, 999, 2190],
        [2207, 2832, 1706, 1837, 1042, 1104, 2482],
        [6217, 2917, 2277, 2359, 2311, 1362, 0],
        [2187, 2296, 1504, 1640, 977, 1014, 2289],
    ];
    curve::<B233>(&mut table, strategies, b233);
    curve::<B409>(&mut table, strategies, b409);
    table
}

pub(crate) fn table_9() -> Table {
    let title = "Negre and Robert, Table 9: scalar multiplication by Karatsuba";
    let note = "Core i5; w = 4. LR is LR1 and LR2; the paper leaves LR2 out on B409.";
    let mut table = Table::binary(title, note, Unit::Thousands, BinaryTier::Pclmul);
    let plain = Strategy::plain(Product::Karatsuba);
    let lazy = Strategy { lazy_sums: true, lazy_words: true, ..plain };
    let strategies = [
        ("plain", plain),
        ("LR", lazy),
        ("LR and AB,AC", Strategy { sharing: Sharing::AbAc, ..lazy }),
        ("LR and AB+CD", Strategy { sharing: Sharing::AbPlusCd, ..lazy }),
    ];
    let b233 = [
        [246, 252, 165, 169, 131, 133, 244],
        [220, 228, 150, 155, 116, 122, 229],
        [219, 226, 149, 155, 117, 123, 0],
        [214, 222, 150, 154, 117, 118, 220],
    ];
    let b409 = [
        [917, 940, 667, 719, 466, 478, 924],
        [906, 959, 723, 708, 458, 474, 886],
        [903, 961, 733, 720, 457, 476, 0],
        [877, 903, 696, 689, 452, 467, 883],
    ];
    curve::<B233>(&mut table, strategies, b233);
    curve::<B409>(&mut table, strategies, b409);
    table
}

fn curve<C: BinaryCurve>(table: &mut Table, strategies: [(&str, Strategy); 4], figures: Figures) {
    table.section(C::NAME);
    table.default("kP", each(cases::<C>(), mul));
    for column in 0..7 {
        let (formulas, initials) =
            [(Formulas::KimKim, "KK"), (Formulas::LopezDahab, "LD")][column % 2];
        let method = match ["double-and-add", "halve-and-add", "(double, halve)"].get(column / 2) {
            Some(name) => format!("{name}, {initials}"),
            None => "ladder".into(),
        };
        for ((name, strategy), figures) in strategies.into_iter().zip(figures) {
            let paper = (figures[column] > 0).then_some(f64::from(figures[column]));
            table.row(&format!("{method}, {name}"), paper, |_| {
                let engine = Engine::<C>::with_strategy(with(formulas), strategy);
                match column / 2 {
                    0 => serial(WindowNaf::new(&engine, width(4))),
                    1 => serial(HalveRightToLeft::new(&engine, width(4))),
                    2 => parallel(Pool::Busy, Box::new(balanced(&engine, width(4)))),
                    _ => serial(Ladder::new(&engine)),
                }
            });
        }
    }
}
