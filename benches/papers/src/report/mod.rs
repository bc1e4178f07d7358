//! The measured tables as a Markdown page.

mod chart;
mod claims;
mod targets;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use harness::report::figure;
use harness::{AnyTier, Outcome};
use papers::{Table, Unit};

/// What a page has above this line stays.
const MARKER: &str = "<!-- The papers program writes the rest of this page. -->";

/// A row's figures, in its table's unit: the paper's, ours on its instruction set, ours on the best
/// tier, and the default path's.
type Figures = [Option<f64>; 4];

pub(crate) struct Measured {
    id: &'static str,
    table: Table,
    figures: Vec<Figures>,
}

impl Measured {
    /// From the time of each batch and that of a `cycle`, all in µs.
    pub(crate) fn new(id: &'static str, table: Table, micros: &[f64], cycle: f64) -> Self {
        let unit = cycle * if table.unit == Unit::Thousands { 1000.0 } else { 1.0 };
        let figures = table.rows.iter().map(|row| {
            let [own, best, default] = row.batches.map(|batch| batch.map(|i| micros[i] / unit));
            [row.paper, own, best, default]
        });
        Self { id, figures: figures.collect(), table }
    }

    fn unit(&self) -> &'static str {
        if self.table.unit == Unit::Thousands { "thousands of cycles" } else { "cycles" }
    }

    fn headings(&self) -> [String; 4] {
        let [own, best] = self.table.tiers;
        // The 32-bit products are chosen by their type, not by a tier.
        let own = if matches!(own, AnyTier::Prime(_)) { "scalar".into() } else { own.to_string() };
        [
            "Paper".into(),
            format!("Ours, {own}"),
            format!("Ours, {best}"),
            format!("Default, {best}"),
        ]
    }

    /// Each field or curve with its rows' labels and figures.
    fn sections(&self) -> Vec<(&str, Vec<(&str, Figures)>)> {
        let rows: Vec<_> = self.table.rows.iter().zip(&self.figures).collect();
        let sections = rows.chunk_by(|a, b| a.0.section == b.0.section);
        sections
            .map(|rows| {
                (&*rows[0].0.section, rows.iter().map(|(row, f)| (&*row.label, **f)).collect())
            })
            .collect()
    }

    fn markdown(&self) -> String {
        let columns: Vec<_> =
            (0..4).filter(|&i| self.figures.iter().any(|f| f[i].is_some())).collect();
        let mut header = vec![String::new(), "Method".into()];
        header.extend(columns.iter().map(|&i| self.headings()[i].clone()));
        let rows = self.table.rows.iter().zip(&self.figures).map(|(row, figures)| {
            let cells = columns.iter().map(|&i| figures[i].map(figure).unwrap_or_default());
            [row.section.clone(), row.label.clone()].into_iter().chain(cells).collect()
        });
        let (Table { title, note, .. }, id, unit) = (&self.table, self.id, self.unit());
        let grid = grid(&header, rows.collect());
        format!("### {title}\n\n`{id}`, in {unit}. {note}\n\n{grid}\n![{title}](papers/{id}.svg)\n")
    }
}

pub(crate) struct Run {
    pub(crate) tables: Vec<Measured>,
    pub(crate) mhz: f64,
    /// How many batches each figure is the fastest of.
    pub(crate) batches: usize,
}

impl Run {
    /// Writes the page and its charts, and returns the page's path.
    pub(crate) fn write(&self, folder: &Path) -> Outcome<PathBuf> {
        let path = folder.join("papers.md");
        let old = if path.exists() { std::fs::read_to_string(&path)? } else { String::new() };
        let head = old.split_once(MARKER).map_or(&*old, |(head, _)| head);
        let cpu = harness::proc_field("/proc/cpuinfo", "model name").unwrap_or("this CPU".into());
        let model =
            ["cpu family", "model"].map(|field| harness::proc_field("/proc/cpuinfo", field));
        let model = if let [Some(family), Some(model)] = model {
            format!(" (family {family}, model {model})")
        } else {
            String::new()
        };
        let mut page = format!(
            "{head}{MARKER}\n\nMeasured on {cpu}{model} at {:.2} GHz; each figure is the fastest of {} batches.\n",
            self.mhz / 1000.0,
            self.batches,
        );
        page += &claims::markdown(self);
        page += &targets::markdown(self);
        page += "\n## Tables\n";
        for table in &self.tables {
            write!(page, "\n{}", table.markdown())?;
            chart::draw(table, &folder.join(format!("papers/{}.svg", table.id)))?;
        }
        std::fs::write(&path, page)?;
        Ok(path)
    }

    /// The table with this `id`, if it was measured.
    fn table(&self, id: &str) -> Option<&Measured> {
        assert!(papers::TABLES.iter().any(|table| table.0 == id), "there is no table {id}");
        self.tables.iter().find(|table| table.id == id)
    }
}

impl Measured {
    fn row(&self, section: &str, label: &str) -> Figures {
        let index =
            self.table.rows.iter().position(|row| row.section == section && row.label == label);
        self.figures[index.unwrap_or_else(|| panic!("{} has no row {section}, {label}", self.id))]
    }
}

/// A Markdown table.
fn grid(header: &[impl AsRef<str>], rows: Vec<Vec<String>>) -> String {
    let header: Vec<_> = header.iter().map(|cell| cell.as_ref().to_owned()).collect();
    let rule = vec!["---".to_owned(); header.len()];
    [header, rule].into_iter().chain(rows).map(|row| format!("| {} |\n", row.join(" | "))).collect()
}
