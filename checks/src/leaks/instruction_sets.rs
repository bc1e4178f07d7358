//! Whether a tier ran its own instructions, and none that its CPU check does not cover.

use ecdh::tier::{BinaryTier, PrimeTier};
use harness::AnyTier;
use tracer::Report;

// The names are iced-x86's.
const X86_64: &str =
    "INTEL8086 INTEL186 INTEL286 INTEL386 INTEL486 X64 CMOV MULTIBYTENOP PAUSE SSE SSE2";
const SSE41: &str = "SSE3 SSSE3 SSE4_1";
const AVX2: &str = "SSE4_2 AVX AVX2 BMI1 BMI2";
const AVX512: &str = "FMA F16C AVX512F AVX512VL AVX512DQ";

/// The instruction set that makes a tier what it is, and the others that it may use.
fn of(tier: AnyTier) -> (Option<&'static str>, &'static [&'static str]) {
    match tier {
        AnyTier::Binary(BinaryTier::Ssse3) => (Some("SSSE3"), &["SSE3"]),
        AnyTier::Binary(BinaryTier::Pclmul) => (Some("PCLMULQDQ"), &[SSE41]),
        AnyTier::Binary(BinaryTier::Avx2) => (Some("VPCLMULQDQ"), &[SSE41, AVX2, "PCLMULQDQ"]),
        AnyTier::Binary(BinaryTier::Avx512) => (
            Some("AVX512F"),
            &[SSE41, AVX2, AVX512, "PCLMULQDQ VPCLMULQDQ AVX512BW AVX512_VBMI GFNI"],
        ),
        AnyTier::Binary(BinaryTier::Pmull) => (Some("Pmull"), &[]),
        AnyTier::Prime(PrimeTier::Avx2) => (Some("FMA"), &[SSE41, AVX2]),
        AnyTier::Prime(PrimeTier::Avx512) => (Some("AVX512_IFMA"), &[SSE41, AVX2, AVX512]),
        _ => (None, &[]),
    }
}

pub(super) fn faults(tier: AnyTier, operation: &str, report: &Report) -> Vec<String> {
    // The hash functions choose their own instructions.
    if matches!(operation, "sign" | "kdf") {
        return Vec::new();
    }
    let (own, others) = of(tier);
    let lists = others.iter().chain(&own).chain([&X86_64]);
    let allowed: Vec<_> = lists.flat_map(|list| list.split(' ')).collect();
    // TZCNT runs as BSF on older CPUs, so compilers emit it for any.
    let foreign =
        report.features.iter().filter(|set| !allowed.contains(&set.as_str()) && *set != "BMI1");
    let missing = own.filter(|own| operation == "ecdh" && !report.features.contains(*own));
    let missing = missing.map(|set| format!("no {set} instruction ran"));
    foreign
        .map(|set| format!("{set} ran, which the tier does not check for"))
        .chain(missing)
        .collect()
}
