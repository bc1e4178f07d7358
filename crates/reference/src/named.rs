//! The 17 published curves, read from `curves.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::{BinaryField, Curve, Equation, Point, PrimeField, hex};

static CURVES: LazyLock<Vec<Curve>> = LazyLock::new(|| {
    let records = include_str!("curves.txt").split("\n\n").skip(1);
    records.map(parse).collect()
});

impl Curve {
    /// All 17 curves.
    pub fn all() -> &'static [Self] {
        &CURVES
    }

    /// The curve whose type has this name, such as `K283`.
    pub fn named(name: &str) -> &'static Self {
        let curve = CURVES.iter().find(|curve| curve.name == name);
        curve.unwrap_or_else(|| panic!("no curve is named {name}"))
    }
}

fn parse(record: &'static str) -> Curve {
    let values: HashMap<_, _> = record.lines().filter_map(|l| l.split_once(' ')).collect();
    let number = |key| hex(values[key]);
    let equation = if let Some(exponents) = values.get("exponents") {
        let exponents: Result<Vec<_>, _> = exponents.split(' ').map(str::parse).collect();
        Equation::Binary {
            field: BinaryField::new(&exponents.expect("decimal exponents")),
            a: number("a"),
            b: number("b"),
        }
    } else if values.contains_key("b") {
        Equation::Weierstrass { b: number("b") }
    } else {
        let d = PrimeField.neg(&number("minus_d"));
        Equation::Edwards { d }
    };
    Curve {
        name: values["name"],
        sec_name: values.get("sec_name").copied(),
        oid: values.get("oid").copied(),
        equation,
        generator: Point::Affine(number("gx"), number("gy")),
        order: number("n"),
        cofactor: values["h"].parse().expect("a decimal cofactor"),
    }
}
