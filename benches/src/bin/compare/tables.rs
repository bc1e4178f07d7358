//! The results as tables, each figure beside its target.

use benches::timing::Time;
use harness::AnyTier;
use harness::report::{self, figure};

use crate::{OPERATIONS, Results, targets};

pub(crate) fn print(results: &Results, curves: &[&str]) {
    report::cpu();
    println!(
        "Times are in µs for one item: the fastest batch, then the median in brackets. A ratio is \
         the peer's fastest time over ours, then its target in brackets.\n"
    );
    let mut report = Report { results, targets: 0, misses: Vec::new() };
    let (binary, prime): (Vec<_>, Vec<_>) =
        curves.iter().partition(|curve| matches!(AnyTier::of(curve)[0], AnyTier::Binary(_)));
    for (family, peer, curves) in [("Binary", "OpenSSL", binary), ("Prime", "aws-lc-rs", prime)] {
        for operation in OPERATIONS {
            report.operation(&format!("{family} curves: {operation}"), operation, peer, &curves);
        }
    }
    report.twice_the_best();

    let Report { targets, misses, .. } = report;
    report::table("Targets missed", &["Curve", "Operation", "Tier", "Result"], &misses);
    println!("{} of {targets} targets are met.", targets - misses.len());
}

struct Report<'a> {
    results: &'a Results,
    targets: usize,
    misses: Vec<Vec<String>>,
}

impl Report<'_> {
    fn time(&self, curve: &str, operation: &str, who: &str) -> Option<Time> {
        self.results.get(&[curve, operation, who].map(String::from)).copied()
    }

    fn ratio(&self, curve: &str, operation: &str, tier: &str) -> Option<f64> {
        let peer = ["OpenSSL", "aws-lc-rs"].iter().find_map(|p| self.time(curve, operation, p))?;
        Some(peer.fastest / self.time(curve, operation, tier)?.fastest)
    }

    fn operation(&mut self, title: &str, operation: &str, peer: &str, curves: &[&str]) {
        let Some(first) = curves.first() else { return };
        let mut tiers: Vec<_> = AnyTier::of(first).iter().map(AnyTier::to_string).collect();
        tiers.retain(|tier| curves.iter().any(|curve| self.time(curve, operation, tier).is_some()));
        let mut header = vec!["Curve", peer];
        header.extend(tiers.iter().flat_map(|tier| [tier, "ratio"]));

        let mut rows = Vec::new();
        for &curve in curves {
            if tiers.iter().all(|tier| self.time(curve, operation, tier).is_none()) {
                continue;
            }
            let mut row = vec![curve.to_owned(), self.time_cell(curve, operation, peer)];
            for tier in &tiers {
                row.push(self.time_cell(curve, operation, tier));
                row.push(self.ratio_cell(curve, operation, tier).unwrap_or_default());
            }
            rows.push(row);
        }
        report::table(title, &header, &rows);
    }

    fn time_cell(&self, curve: &str, operation: &str, who: &str) -> String {
        let text = |time: Time| format!("{} ({})", figure(time.fastest), figure(time.median));
        self.time(curve, operation, who).map(text).unwrap_or_default()
    }

    /// The ratio with its target, which is counted as met or missed.
    fn ratio_cell(&mut self, curve: &str, operation: &str, tier: &str) -> Option<String> {
        let ratio = self.ratio(curve, operation, tier)?;
        let from_neighbour = || {
            let neighbour =
                self.time(targets::neighbour(curve, operation, tier)?, operation, tier)?;
            let allowed = targets::NEIGHBOUR_FACTOR * neighbour.fastest;
            Some(ratio * self.time(curve, operation, tier)?.fastest / allowed)
        };
        let Some(target) = targets::ratio(curve, operation, tier).or_else(from_neighbour) else {
            return Some(format!("{}×", figure(ratio)));
        };
        let cell = format!("{}× ({})", figure(ratio), figure(target));
        self.targets += 1;
        if ratio >= target {
            return Some(cell);
        }
        self.misses.push([curve, operation, tier, &cell].map(String::from).into());
        Some(format!("**{cell}**"))
    }

    fn twice_the_best(&self) {
        let row = |(curve, operation, code, goal): (&str, &str, &str, f64)| {
            let tier = AnyTier::of(curve)[0].to_string();
            let ratio = format!("{}×", figure(self.ratio(curve, operation, &tier)?));
            let cells = [curve, operation, code, &format!("{goal}×"), &tier, &ratio];
            Some(cells.map(String::from).into())
        };
        let rows: Vec<_> = targets::TWICE_THE_BEST.into_iter().filter_map(row).collect();
        let header = ["Curve", "Operation", "Best other code", "Twice its ratio", "Tier", "Ours"];
        report::table("Beyond the targets", &header, &rows);
    }
}
