//! Results as Markdown.

/// Prints a table under a heading, its columns aligned. Prints nothing without `rows`.
pub fn table(title: &str, header: &[impl AsRef<str>], rows: &[Vec<String>]) {
    if rows.is_empty() {
        return;
    }
    let header: Vec<_> = header.iter().map(|cell| cell.as_ref().to_owned()).collect();
    let width = |i: usize| rows.iter().chain([&header]).map(|row| row[i].chars().count()).max();
    let widths: Vec<_> = (0..header.len()).map(|i| width(i).unwrap_or(0).max(3)).collect();
    let rule: Vec<_> = widths.iter().map(|&width| "-".repeat(width)).collect();
    println!("### {title}\n");
    for row in [&header, &rule].into_iter().chain(rows) {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}"));
        println!("| {} |", cells.collect::<Vec<_>>().join(" | "));
    }
    println!();
}

/// A figure with three significant digits, or all of them before the point.
pub fn figure(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{value:.decimals$}")
}

/// Prints which CPU this is, where Linux tells.
pub fn cpu() {
    let fields =
        ["model name", "cpu family", "model"].map(|f| crate::proc_field("/proc/cpuinfo", f));
    if let [Some(name), Some(family), Some(model)] = fields {
        println!("CPU: {name} (family {family}, model {model}).\n");
    }
}
