//! A table as horizontal bars: the paper's figures on the left, and ours on the right.
//!
//! Each side of each section has its own scale, so that the two rankings can be compared.

use std::path::Path;

use benches::chart::{BAR, Chart, HPos, SECTION_HEAD};
use harness::Outcome;
use harness::report::figure;
use papers::Unit;

use super::{Figures, Measured};

const HEAD: i32 = 72;
const ROW: i32 = 26;
/// Where the labels end.
const LABELS: i32 = 270;
/// Where the paper's bars and ours start, and the length of the longest.
const PANELS: [(i32, f64); 2] = [(280, 220.0), (570, 330.0)];
/// Field operations that differ by more than this factor get a logarithmic scale.
const LINEAR_RANGE: f64 = 25.0;

pub(super) fn draw(table: &Measured, path: &Path) -> Outcome {
    let sections: Vec<_> =
        table.sections().into_iter().map(|(name, rows)| (name, lines(&rows))).collect();
    let body: i32 = sections.iter().map(|(_, lines)| SECTION_HEAD + ROW * lines.len() as i32).sum();
    let title = format!("{}, in {}", table.table.title, table.unit());
    let chart = Chart::new(path, HEAD + body + 10, &title)?;
    let mut x = LABELS + 10;
    for (column, heading) in table.headings().iter().enumerate() {
        if table.figures.iter().any(|figures| figures[column].is_some()) {
            chart.bar((x, 46), BAR, column, heading)?;
            x = if column == 0 { PANELS[1].0 } else { x + 125 };
        }
    }
    let mut y = HEAD;
    for (name, lines) in &sections {
        section(&chart, name, lines, y, table.table.unit)?;
        y += SECTION_HEAD + ROW * lines.len() as i32;
    }
    chart.finish()
}

/// The rows, with the default path on a line of its own after those that it stands for.
fn lines<'a>(rows: &[(&'a str, Figures)]) -> Vec<(&'a str, Figures)> {
    let mut lines = Vec::new();
    for group in rows.chunk_by(|a, b| a.1[3] == b.1[3]) {
        lines.extend(
            group.iter().map(|&(label, [paper, own, best, _])| (label, [paper, own, best, None])),
        );
        lines.extend(
            group[0].1[3].map(|default| ("default path", [None, None, None, Some(default)])),
        );
    }
    lines
}

fn section(chart: &Chart, name: &str, lines: &[(&str, Figures)], top: i32, unit: Unit) -> Outcome {
    let range = |columns: std::ops::Range<usize>| {
        let values =
            lines.iter().flat_map(|(_, figures)| figures[columns.clone()].iter().flatten());
        values.fold((f64::MAX, 0.0f64), |(low, high), &value| (low.min(value), high.max(value)))
    };
    let ranges = [range(0..1), range(1..4)];
    let logarithmic =
        unit == Unit::Cycles && ranges.iter().any(|(low, high)| high / low > LINEAR_RANGE);
    let scale = if logarithmic { " (logarithmic scale)" } else { "" };
    chart.section(&format!("{name}{scale}"), top)?;

    for (i, (label, figures)) in lines.iter().enumerate() {
        let middle = top + SECTION_HEAD + ROW * i as i32 + ROW / 2;
        chart.text(label, (LABELS, middle), 15, HPos::Right)?;
        for (column, value) in figures.iter().enumerate() {
            let Some(value) = *value else { continue };
            let ((left, length), (low, high)) = (PANELS[column.min(1)], ranges[column.min(1)]);
            let share = if logarithmic {
                (2.0 * value / low).ln() / (2.0 * high / low).ln()
            } else {
                value / high
            };
            let y = match column {
                1 if figures[2].is_some() => middle - BAR,
                2 => middle,
                _ => middle - BAR / 2,
            };
            chart.bar((left, y), (share * length).ceil() as i32, column, &figure(value))?;
        }
    }
    Ok(())
}
