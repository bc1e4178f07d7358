//! Builds key files and signatures from the model, apart from the code that is tested.

use base64ct::{Base64, Encoding};
use ecdh::pkcs8::ObjectIdentifier;
use reference::{BigUint, Equation, be_bytes};

use super::Model;

pub(crate) fn tlv(tag: u8, value: &[u8]) -> Vec<u8> {
    let header = match u16::try_from(value.len()).unwrap().to_be_bytes() {
        [0, low @ ..0x80] => vec![tag, low],
        [0, low] => vec![tag, 0x81, low],
        [high, low] => vec![tag, 0x82, high, low],
    };
    [&header, value].concat()
}

pub(crate) fn sequence(fields: &[&[u8]]) -> Vec<u8> {
    tlv(0x30, &fields.concat())
}

pub(crate) fn integer(value: impl Into<BigUint>) -> Vec<u8> {
    let value = value.into();
    tlv(2, &be_bytes(&value, value.bits() as usize / 8 + 1))
}

pub(crate) fn oid(dotted: &str) -> Vec<u8> {
    tlv(6, ObjectIdentifier::new_unwrap(dotted).as_bytes())
}

pub(crate) fn bits(bytes: &[u8]) -> Vec<u8> {
    tlv(3, &[&[0], bytes].concat())
}

pub(crate) fn signature(r: &BigUint, s: &BigUint) -> Vec<u8> {
    sequence(&[&integer(r.clone()), &integer(s.clone())])
}

/// The `ECParameters` that name the curve.
pub(crate) fn named(model: &Model) -> Vec<u8> {
    oid(model.oid.unwrap())
}

/// The `ECParameters` that spell the curve out, with this encoded base point.
pub(crate) fn explicit(model: &Model, base: &[u8], with_cofactor: bool) -> Vec<u8> {
    let (field, a, b) = match &model.equation {
        Equation::Binary { field, a, b } => {
            let (basis, middle) = match *field.exponents() {
                [_, k, 0] => ("1.2.840.10045.1.2.3.2", integer(k)),
                [_, k3, k2, k1, 0] => {
                    ("1.2.840.10045.1.2.3.3", sequence(&[&integer(k1), &integer(k2), &integer(k3)]))
                }
                _ => unreachable!("every field has a trinomial or a pentanomial"),
            };
            let polynomial = sequence(&[&integer(field.degree()), &oid(basis), &middle]);
            (sequence(&[&oid("1.2.840.10045.1.2"), &polynomial]), a.clone(), b)
        }
        Equation::Weierstrass { b } => {
            let p = model.field_size();
            (sequence(&[&oid("1.2.840.10045.1.1"), &integer(p.clone())]), p - 3u8, b)
        }
        Equation::Edwards { .. } => unreachable!("SEC 1 has no Edwards curves"),
    };
    let [a, b] = [&a, b].map(|value| tlv(4, &be_bytes(value, model.field_bytes())));
    let cofactor = if with_cofactor { integer(model.cofactor) } else { Vec::new() };
    let (curve, order) = (sequence(&[&a, &b]), integer(model.order.clone()));
    sequence(&[&integer(1u8), &field, &curve, &tlv(4, base), &order, &cofactor])
}

pub(crate) fn algorithm(parameters: &[u8]) -> Vec<u8> {
    sequence(&[&oid("1.2.840.10045.2.1"), parameters])
}

pub(crate) fn sec1(scalar: &[u8], parameters: Option<&[u8]>, point: Option<&[u8]>) -> Vec<u8> {
    let parameters = parameters.map(|parameters| tlv(0xa0, parameters)).unwrap_or_default();
    let point = point.map(|point| tlv(0xa1, &bits(point))).unwrap_or_default();
    sequence(&[&integer(1u8), &tlv(4, scalar), &parameters, &point])
}

pub(crate) fn pkcs8(scalar: &[u8], parameters: &[u8], point: Option<&[u8]>) -> Vec<u8> {
    sequence(&[&integer(0u8), &algorithm(parameters), &tlv(4, &sec1(scalar, None, point))])
}

pub(crate) fn spki(parameters: &[u8], point: &[u8]) -> Vec<u8> {
    sequence(&[&algorithm(parameters), &bits(point)])
}

pub(crate) fn pem(label: &str, der: &[u8]) -> String {
    pem_of_width(label, der, 64)
}

pub(crate) fn pem_of_width(label: &str, der: &[u8], width: usize) -> String {
    let digits = Base64::encode_string(der);
    let lines: Vec<_> = digits.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    format!("-----BEGIN {label}-----\n{}\n-----END {label}-----\n", lines.join("\n"))
}
