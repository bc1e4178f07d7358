//! How many times faster than the peer each operation should be.
//!
//! The AVX-512 targets were set on Intel Emerald Rapids, and the AVX2 targets on AMD Zen 3.

const BINARY_CURVES: [&str; 10] =
    ["K163", "K233", "K283", "K409", "K571", "B163", "B233", "B283", "B409", "B571"];

/// Against OpenSSL 3.0.
const BINARY: &[(&str, &str, [f64; 10])] = &[
    ("AVX-512", "ecdh", [110., 105., 135., 110., 135., 70., 45., 78., 50., 70.]),
    ("AVX-512", "keygen", [100.; 10]),
    ("AVX-512", "batch-ecdh", [180., 160., 180., 150., 160., 160., 100., 100., 90., 100.]),
    ("AVX-512", "sign", [30., 32., 42., 45., 50., 30., 32., 42., 45., 50.]),
    ("AVX-512", "verify", [52., 55., 62., 60., 70., 40., 34., 45., 36., 45.]),
    ("AVX2", "ecdh", [88., 78., 82., 66., 72., 64., 48., 55., 40., 44.]),
    ("AVX2", "keygen", [95., 80., 80., 62., 60., 95., 80., 80., 62., 60.]),
    ("AVX2", "batch-ecdh", [160., 128., 140., 108., 112., 95., 65., 66., 47., 49.]),
    ("AVX2", "sign", [27., 29., 40., 40., 45., 27., 29., 40., 40., 45.]),
    ("AVX2", "verify", [45., 40., 45., 37., 40., 38., 30., 35., 28., 31.]),
    ("PCLMUL", "ecdh", [45., 36., 43., 29., 35., 30., 27., 27., 21., 20.]),
    ("SSSE3", "ecdh", WITHOUT_MULTIPLIER),
    ("portable", "ecdh", WITHOUT_MULTIPLIER),
];

const WITHOUT_MULTIPLIER: [f64; 10] = [2., 2., 2., 2., 2., 2., 2., 2., 1.5, 1.2];

const PRIME_CURVES: [&str; 2] = ["P521", "E521"];

/// Against aws-lc-rs on P-521. E-521 has no signing.
const PRIME: &[(&str, &str, &[f64])] = &[
    ("AVX-512", "ecdh", &[2.8, 2.6]),
    ("AVX-512", "keygen", &[4., 4.]),
    ("AVX-512", "batch-ecdh", &[7., 7.]),
    ("AVX-512", "batch-keygen", &[11., 11.]),
    ("AVX-512", "sign", &[4.5]),
    ("AVX-512", "verify", &[3., 3.5]),
    ("AVX2", "ecdh", &[2.1, 1.9]),
    ("AVX2", "keygen", &[3.1, 3.5]),
    ("AVX2", "batch-ecdh", &[2.8, 2.7]),
    ("AVX2", "batch-keygen", &[4., 4.3]),
    ("AVX2", "sign", &[4.]),
    ("AVX2", "verify", &[2.4, 3.3]),
    ("64-bit", "ecdh", &[1.05, 0.9]),
    ("64-bit", "keygen", &[1.4, 1.6]),
    ("64-bit", "sign", &[2.]),
    ("64-bit", "verify", &[1.3, 1.5]),
];

/// The other binary curves, each with the NIST curve of its kind and the next size.
const NEIGHBOURS: [(&str, &str); 5] = [
    ("Sect163r1", "B163"),
    ("Sect193r1", "B233"),
    ("Sect193r2", "B233"),
    ("Sect239k1", "K283"),
    ("Curve2251", "B283"),
];

/// How many times its neighbour's time such a curve may take.
pub(crate) const NEIGHBOUR_FACTOR: f64 = 1.3;

/// Twice the speed of the fastest other code: the curve, the operation, that code, and the ratio
/// to the peer that doubles it.
pub(crate) const TWICE_THE_BEST: [(&str, &str, &str, f64); 3] = [
    ("K233", "ecdh", "Pornin's c-xs233", 102.),
    ("B233", "ecdh", "Pornin's c-xs233", 58.),
    ("P521", "batch-ecdh", "Intel's crypto_mb", 8.4),
];

/// The least ratio of the peer's time to ours.
pub(crate) fn ratio(curve: &str, operation: &str, tier: &str) -> Option<f64> {
    let binary = BINARY.iter().map(|(t, o, ratios)| (*t, *o, &BINARY_CURVES[..], &ratios[..]));
    let prime = PRIME.iter().map(|&(t, o, ratios)| (t, o, &PRIME_CURVES[..], ratios));
    let rows = binary.chain(prime).filter(|row| (row.0, row.1) == (tier, operation));
    let mut cells = rows.flat_map(|(.., curves, ratios)| curves.iter().zip(ratios));
    cells.find(|(name, _)| **name == curve).map(|(_, &ratio)| ratio)
}

/// The curve whose time bounds that of `curve`, where that curve has a target.
pub(crate) fn neighbour(curve: &str, operation: &str, tier: &str) -> Option<&'static str> {
    let (_, neighbour) = NEIGHBOURS.into_iter().find(|(name, _)| *name == curve)?;
    ratio(neighbour, operation, tier).and(Some(neighbour))
}
