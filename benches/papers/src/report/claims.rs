//! Whether what each paper found faster still is.

use super::{Run, grid};

/// A smaller saving is within what code alignment alone can cause.
const MARGIN: f64 = 0.03;

/// In `table`, for each of `sections`, the row `faster` is said to beat the row `slower`.
struct Claim {
    text: &'static str,
    table: &'static str,
    sections: &'static [&'static str],
    faster: &'static str,
    slower: &'static str,
}

const fn claim(
    text: &'static str,
    table: &'static str,
    sections: &'static [&'static str],
    [faster, slower]: [&'static str; 2],
) -> Claim {
    Claim { text, table, sections, faster, slower }
}

const FONG_FIELDS: &[&str] = &["m = 163", "m = 233"];
const FONG_CURVES: &[&str] = &["B163", "B233"];
const FIELDS: &[&str] = &["m = 233", "m = 409"];
const RANDOM: &[&str] = &["B233", "B409"];
const KOBLITZ: &[&str] = &["K233", "K409"];

#[rustfmt::skip]
const CLAIMS: &[Claim] = &[
    claim("Halving beats doubling", "fong-6", FONG_CURVES, ["halving right to left, w = 4", "doubling, w = 5"]),
    claim("So does halving with affine sums", "fong-6", FONG_CURVES, ["halving left to right, affine, w = 5", "doubling, w = 5"]),
    claim("Halving wins for kG + lQ too", "fong-6", FONG_CURVES, ["kG + lQ by halving", "kG + lQ by doubling"]),
    claim("Extended Euclid beats binary Euclid", "fong-4", FONG_FIELDS, ["extended Euclid", "binary Euclid"]),
    claim("The carry-less multiplier beats the comb", "taverne-2", FIELDS, ["Karatsuba product", "comb product"]),
    claim("With it, halving still beats doubling", "taverne-4", RANDOM, ["halve-and-add, w = 4", "double-and-add, w = 4"]),
    claim("(double, halve) on two threads beats halving", "taverne-4", RANDOM, ["(double, halve), w = 4", "halve-and-add, w = 4"]),
    claim("It beats doubling too", "taverne-4", RANDOM, ["(double, halve), w = 4", "double-and-add, w = 4"]),
    claim("(τ, τ) on two threads beats one thread", "taverne-4", KOBLITZ, ["(τ, τ), w = 5", "τ right to left, w = 5"]),
    claim("(τ, τ) beats (τ, τ⁻¹)", "taverne-4", KOBLITZ, ["(τ, τ), w = 5", "(τ, τ⁻¹), w = 5"]),
    claim("For w = 3, τ right to left wins", "taverne-4", KOBLITZ, ["τ right to left, w = 3", "τ left to right, w = 3"]),
    claim("Interleaving pays for kP: s = 2 against 1", "aranha-4", &["K283"], ["kP, w = 5, s = 2", "kP, w = 5, s = 1"]),
    claim("Interleaving pays for kG: s = 4 against 2", "aranha-4", &["K283"], ["kG, w = 8, s = 4", "kG, w = 8, s = 2"]),
    claim("AB,AC pays in the comb", "negre-robert-4", FIELDS, ["AB,AC", "AB and CD apart"]),
    claim("AB+CD pays in the comb", "negre-robert-4", FIELDS, ["AB+CD", "AB and CD apart"]),
    claim("AB,AC pays in Karatsuba", "negre-robert-5", FIELDS, ["AB,AC", "AB and CD apart"]),
    claim("AB+CD pays in Karatsuba", "negre-robert-5", FIELDS, ["AB+CD", "AB and CD apart"]),
    claim("AB+CD speeds double-and-add by the comb", "negre-robert-8", RANDOM, ["double-and-add, KK, AB+CD", "double-and-add, KK, plain"]),
    claim("Lazy reduction speeds it by Karatsuba", "negre-robert-9", RANDOM, ["double-and-add, KK, LR", "double-and-add, KK, plain"]),
    claim("AB+CD speeds it further", "negre-robert-9", RANDOM, ["double-and-add, KK, LR and AB+CD", "double-and-add, KK, LR"]),
    claim("Kim-Kim beats López-Dahab", "negre-robert-9", RANDOM, ["double-and-add, KK, LR and AB+CD", "double-and-add, LD, LR and AB+CD"]),
    claim("TMVP beats Granger-Scott", "ali-4.2", &["64-bit"], ["TMVP, hybrid", "Granger-Scott"]),
    claim("It does so in kP too", "ali-5.1", &["P521", "E521"], ["TMVP, hybrid", "Granger-Scott"]),
    claim("Technique 1 beats Technique 2", "ali-4.2", &["32-bit"], ["Technique 1", "Technique 2"]),
    claim("Technique 1 beats Technique 3", "ali-4.2", &["32-bit"], ["Technique 1", "Technique 3"]),
];

/// The section, or nothing if no claim's table was measured.
pub(super) fn markdown(run: &Run) -> String {
    let mut rows = Vec::new();
    for claim in CLAIMS {
        let Some(table) = run.table(claim.table) else { continue };
        for &section in claim.sections {
            let [faster, slower] =
                [claim.faster, claim.slower].map(|label| table.row(section, label));
            let saving = |i: usize| Some(1.0 - faster[i]? / slower[i]?);
            let paper = saving(0).map(percent).unwrap_or_default();
            let [own, best] = [1, 2].map(|i| saving(i).map(verdict).unwrap_or_default());
            let (text, id) = (claim.text.into(), format!("`{}`", claim.table));
            rows.push(vec![text, id, section.into(), paper, own, best]);
        }
    }
    if rows.is_empty() {
        return String::new();
    }
    let header = ["Claim", "Table", "On", "Paper", "Paper's instructions", "Best tier"];
    format!(
        "\n## Claims\n\nEach figure is the time that the favoured method saves. Within {} either way is a tie.\n\n{}",
        percent(MARGIN),
        grid(&header, rows)
    )
}

fn percent(share: f64) -> String {
    format!("{}%", (100.0 * share).round() as i64).replace('-', "−")
}

fn verdict(saving: f64) -> String {
    // The verdict goes by the figure that is shown.
    let word = match (100.0 * saving).round() / 100.0 {
        saving if saving > MARGIN => "holds",
        saving if saving < -MARGIN => "**fails**",
        _ => "tie",
    };
    format!("{word}, {}", percent(saving))
}
