//! NIST's CAVP files, which cover 11 of the curves.

use ecdh::Error;
use reference::{BigUint, be_bytes, hex};

use super::{Record, records};
use crate::support::der;
use crate::support::suite::{self, Ecdsa};

const CURVES: usize = 11;

struct Case<'a> {
    curve: &'static dyn Ecdsa,
    hash: &'a str,
    record: &'a Record,
}

impl Case<'_> {
    /// The files do not pad their numbers to any width.
    fn number(&self, name: &str) -> BigUint {
        hex(&self.record.values[name])
    }

    fn scalar(&self, name: &str) -> Vec<u8> {
        self.curve.model().encode_scalar(&self.number(name))
    }

    /// Wider than the field if the value needs it.
    fn coordinate(&self, name: &str) -> Vec<u8> {
        let value = self.number(name);
        be_bytes(&value, self.curve.model().field_bytes().max(value.bits().div_ceil(8) as usize))
    }

    fn point(&self, name: &str) -> Vec<u8> {
        let [x, y] = ["x", "y"].map(|axis| self.coordinate(&format!("{name}{axis}")));
        [vec![4], x, y].concat()
    }

    fn signature(&self) -> Vec<u8> {
        der::signature(&self.number("R"), &self.number("S"))
    }
}

/// Runs `check` on the file's cases, tier by tier, and asserts their number.
fn for_each_case(file: &str, per_curve: usize, check: impl Fn(&Case<'_>)) {
    let (records, mut total) = (records(&format!("nist/{file}")), 0);
    for curve in suite::WITH_ECDSA {
        let cases = records.iter().filter_map(|record| {
            let (name, hash) = record.section.split_once(',').unwrap_or((&record.section, ""));
            (name.replace('-', "") == curve.model().name).then_some(Case { curve, hash, record })
        });
        let cases: Vec<_> = cases.collect();
        curve.on_tiers(&mut || cases.iter().for_each(&check));
        total += cases.len();
    }
    assert_eq!(total, CURVES * per_curve);
}

#[test]
#[ignore = "needs ECDH_VECTORS"]
fn cofactor_agreement() {
    for_each_case("KAS_ECC_CDH_PrimitiveTest.txt", 25, |case| {
        let secret = case.scalar("dIUT");
        assert_eq!(case.curve.public_key(&secret), case.point("QIUT"));
        let shared = case.curve.agree(&secret, &case.point("QCAVS"));
        assert_eq!(shared.cofactor, case.coordinate("ZIUT"));
    });
}

#[test]
#[ignore = "needs ECDH_VECTORS"]
fn key_pairs() {
    for_each_case("KeyPair.rsp", 10, |case| {
        assert_eq!(case.curve.public_key(&case.scalar("d")), case.point("Q"));
    });
}

#[test]
#[ignore = "needs ECDH_VECTORS"]
fn key_validation() {
    for_each_case("PKV.rsp", 12, |case| {
        let expected = match case.curve.parse_public(&case.point("Q")) {
            Ok(_) => "P (0 )",
            Err(Error::CoordinateOutOfRange | Error::PointLength { .. }) => {
                "F (1 - Q_x or Q_y out of range)"
            }
            Err(Error::NotOnCurve { .. }) => "F (2 - Point not on curve)",
            Err(other) => panic!("{other}"),
        };
        assert_eq!(case.record.values["Result"], expected);
    });
}

#[test]
#[ignore = "needs ECDH_VECTORS"]
fn signature_generation() {
    for_each_case("SigGen.txt", 75, |case| {
        let digest = suite::hash(case.hash, &case.record.bytes("Msg"));
        let signature = case.curve.sign_with_nonce(&case.scalar("d"), &digest, &case.scalar("k"));
        assert_eq!(signature, Ok(case.signature()));
    });
}

#[test]
#[ignore = "needs ECDH_VECTORS"]
fn signature_verification() {
    for_each_case("SigVer.rsp", 75, |case| {
        let message = case.record.bytes("Msg");
        let result = case.curve.verify(&case.point("Q"), case.hash, &message, &case.signature());
        assert_eq!(result.is_ok(), case.record.values["Result"].starts_with('P'), "{result:?}");
    });
}

#[test]
#[ignore = "needs ECDH_VECTORS"]
fn x963_kdf() {
    let records = records("nist/ansx963_2001.txt");
    for record in &records {
        let (secret, info) = (record.bytes("Z"), record.bytes("SharedInfo"));
        let mut key = vec![0; record.bytes("key_data").len()];
        with_hash!(record.section, D => ecdh::kdf::x963::<D>(&secret, &info, &mut key)).unwrap();
        assert_eq!(key, record.bytes("key_data"));
    }
    assert_eq!(records.len(), 100);
}
