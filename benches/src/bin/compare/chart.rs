//! Key agreement on the best tier, as a picture.

use std::path::Path;

use benches::chart::{BAR, Chart, HPos, SECTION_HEAD};
use harness::report::figure;
use harness::{AnyTier, Outcome};

use crate::Results;

const HEAD: i32 = 44;
const ROW: i32 = 20;
const LEFT: i32 = 110;
const LONGEST: f64 = 620.0;

/// Each peer gets a section with a scale of its own.
pub(crate) fn draw(results: &Results, curves: &[&str], path: &Path) -> Outcome {
    let time = |curve: &str, who: &str| {
        Some(results.get(&[curve, "ecdh", who].map(String::from))?.fastest)
    };
    let section = |peer| {
        let row = |&curve| {
            Some((curve, time(curve, &AnyTier::of(curve)[0].to_string())?, time(curve, peer)?))
        };
        let rows: Vec<(&str, _, _)> = curves.iter().filter_map(row).collect();
        (!rows.is_empty()).then_some((peer, rows))
    };
    let sections: Vec<_> = ["OpenSSL", "aws-lc-rs"].into_iter().filter_map(section).collect();
    if sections.is_empty() {
        return Err("the chart needs ecdh on the best tier, and a peer".into());
    }
    let height = |rows: usize| SECTION_HEAD + ROW * rows as i32 + 10;
    let body: i32 = sections.iter().map(|(_, rows)| height(rows.len())).sum();
    let chart = Chart::new(path, HEAD + body, "Key agreement with validation, on one core")?;

    let mut top = HEAD;
    for (peer, rows) in sections {
        let (tier, on) =
            (AnyTier::of(rows[0].0)[0], if peer == "OpenSSL" { "" } else { " on P-521" });
        chart.section(&format!("Times as fast as {peer}{on}, with {tier}"), top)?;
        let most = rows.iter().map(|(_, ours, theirs)| theirs / ours).fold(0.0, f64::max);
        for (i, &(curve, ours, theirs)) in rows.iter().enumerate() {
            let (y, ratio) = (top + SECTION_HEAD + ROW * i as i32 + 5, theirs / ours);
            let caption =
                format!("{}×: {} µs against {}", figure(ratio), figure(ours), figure(theirs));
            chart.text(curve, (LEFT - 10, y + BAR / 2), 15, HPos::Right)?;
            chart.bar((LEFT, y), (LONGEST * ratio / most).ceil() as i32, 1, &caption)?;
        }
        top += height(rows.len());
    }
    chart.finish()
}
