//! Command-line words that narrow a run to some curves, tiers and operations.

use crate::{AnyTier, Outcome};

/// What a run covers. Where the words name nothing of a kind, it covers all of that kind.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    curves: Vec<String>,
    tiers: Vec<String>,
    operations: Vec<String>,
}

impl Filter {
    /// Sorts `words` into the given curves and operations, and tiers. Case and hyphens are ignored.
    pub fn parse(words: &[String], curves: &[&str], operations: &[&str]) -> Outcome<Self> {
        let mut tiers: Vec<_> = AnyTier::all().map(|tier| tier.to_string()).collect();
        tiers.sort();
        tiers.dedup();
        let tiers: Vec<_> = tiers.iter().map(String::as_str).collect();

        let plain = |name: &str| name.replace('-', "").to_lowercase();
        let mut filter = Self::default();
        for word in words {
            let find = |names: &[&str]| {
                names.iter().find(|name| plain(name) == plain(word)).map(|&name| name.to_owned())
            };
            match (find(curves), find(&tiers), find(operations)) {
                (Some(curve), ..) => filter.curves.push(curve),
                (_, Some(tier), _) => filter.tiers.push(tier),
                (.., Some(operation)) => filter.operations.push(operation),
                _ => {
                    let [curves, tiers, operations] =
                        [curves, &tiers, operations].map(|n| n.join(" "));
                    return Err(format!(
                        "`{word}` is none of these:\n  curves in this build: {curves}\n  \
                         tiers: {tiers}\n  operations: {operations}"
                    )
                    .into());
                }
            }
        }
        Ok(filter)
    }

    /// The tiers of this CPU on which to run `curve`, the best first; none if it is left out.
    pub fn tiers(&self, curve: &str) -> Vec<AnyTier> {
        let wanted =
            |tier: &AnyTier| self.covers_curve(curve) && self.covers_tier(&tier.to_string());
        AnyTier::of(curve).into_iter().filter(wanted).collect()
    }

    /// Whether to run `curve`.
    pub fn covers_curve(&self, curve: &str) -> bool {
        allows(&self.curves, curve)
    }

    /// Whether to run the tier of this name.
    pub fn covers_tier(&self, tier: &str) -> bool {
        allows(&self.tiers, tier)
    }

    /// Whether any word named a tier.
    pub fn names_tiers(&self) -> bool {
        !self.tiers.is_empty()
    }

    /// Whether to run `operation`.
    pub fn covers(&self, operation: &str) -> bool {
        allows(&self.operations, operation)
    }
}

fn allows(named: &[String], name: &str) -> bool {
    named.is_empty() || named.iter().any(|named| named == name)
}
