//! Each paper's headline figure against ours.

use ec_core::tier::{BinaryTier, PrimeTier};
use harness::AnyTier;

use super::{Run, grid};

/// The table, section and row of each paper's best one-core figures.
const HEADLINES: [[&str; 3]; 13] = [
    ["fong-6", "B163", "halving left to right, affine, w = 5"],
    ["fong-6", "B233", "halving right to left, w = 4"],
    ["taverne-4", "K233", "τ left to right, w = 5"],
    ["taverne-4", "B233", "halve-and-add, w = 4"],
    ["taverne-4", "K409", "τ right to left, w = 5"],
    ["taverne-4", "B409", "halve-and-add, w = 4"],
    ["taverne-4", "Curve2251", "ladder"],
    ["aranha-4", "K283", "kP, w = 5, s = 2"],
    ["aranha-4", "K283", "kG, w = 8, s = 4"],
    ["aranha-4", "K283", "kG + lQ, w = 8 and 5, s = 2"],
    ["negre-robert-9", "B233", "halve-and-add, KK, LR and AB,AC"],
    ["ali-5.2", "P521, 64-bit", "fixed window, w = 4"],
    ["ali-5.2", "E521, 64-bit", "fixed window, w = 4"],
];

/// The section, or nothing if no headline's table was measured.
pub(super) fn markdown(run: &Run) -> String {
    let mut rows = Vec::new();
    for [id, section, label] in HEADLINES {
        let Some(table) = run.table(id) else { continue };
        let [Some(paper), Some(own), _, Some(default)] = table.row(section, label) else {
            panic!("the headline {id}, {section}, {label} lacks a figure")
        };
        let wide = [AnyTier::Binary(BinaryTier::Avx512), AnyTier::Prime(PrimeTier::Avx512)];
        let target = if wide.contains(&table.table.tiers[1]) { 4.0 } else { 2.0 };
        let times = |ours: f64, target: f64| {
            format!(
                "{:.1}×{}",
                paper / ours,
                if paper / ours >= target { "" } else { " **missed**" }
            )
        };
        let names = [format!("`{id}`"), section.into(), label.into()];
        rows.push([&names[..], &[times(own, 1.0), times(default, target)]].concat());
    }
    if rows.is_empty() {
        return String::new();
    }
    let header = ["Table", "Curve", "Method", "Same method and instructions", "Default path"];
    format!(
        "\n## Headline figures\n\nThe paper's cycles over ours. The targets are 1× for the same method, and for the default path 4× with\nAVX-512 and 2× without.\n\n{}",
        grid(&header, rows)
    )
}
