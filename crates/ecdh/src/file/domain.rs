//! How a file states its curve, and which curve that is.

use alloc::vec::Vec;

use der::asn1::{AnyRef, ObjectIdentifier, OctetStringRef, UintRef};
use der::{Decode, Tag, Tagged};
use ec_core::{Form, Integer};
use pkcs8::AlgorithmIdentifierRef;

use super::structure::{LeadingFields, malformed};
use crate::{Curve, CurvePoint, Error, PublicKey, Result, curves, with_all_curves};

const fn oid(dotted: &str) -> ObjectIdentifier {
    ObjectIdentifier::new_unwrap(dotted)
}

pub(super) const EC_PUBLIC_KEY: ObjectIdentifier = oid("1.2.840.10045.2.1");
pub(super) const ED521: ObjectIdentifier = oid("1.3.6.1.4.1.44588.2.1");
const PRIME_FIELD: ObjectIdentifier = oid("1.2.840.10045.1.1");
const BINARY_FIELD: ObjectIdentifier = oid("1.2.840.10045.1.2");
const TRINOMIAL_BASIS: ObjectIdentifier = oid("1.2.840.10045.1.2.3.2");
const PENTANOMIAL_BASIS: ObjectIdentifier = oid("1.2.840.10045.1.2.3.3");

/// WTLS curves 3, 10 and 11 are K-163, K-233 and B-233 under other OIDs.
const WTLS_ALIASES: [(ObjectIdentifier, &Parameters); 3] = [
    (oid("2.23.43.1.4.3"), Parameters::of::<curves::K163>()),
    (oid("2.23.43.1.4.10"), Parameters::of::<curves::K233>()),
    (oid("2.23.43.1.4.11"), Parameters::of::<curves::B233>()),
];

macro_rules! parameters_of {
    ($($curve:ident),*) => { [$(Parameters::of::<curves::$curve>()),*] };
}

static BUILT_IN: &[&Parameters] = &with_all_curves!(parameters_of);

/// A curve's constants as a value, so that naming a curve compiles none of its arithmetic.
pub(crate) struct Parameters {
    pub(crate) name: &'static str,
    pub(super) oid: Option<ObjectIdentifier>,
    form: Form,
    a: Integer,
    b: Integer,
    order: Integer,
    cofactor: u8,
}

impl Parameters {
    pub(super) const fn of<C: Curve>() -> &'static Self {
        const {
            &Self {
                name: C::NAME,
                oid: if let Some(dotted) = C::OID { Some(oid(dotted)) } else { None },
                form: C::Affine::FORM,
                a: C::A,
                b: C::B,
                order: C::ORDER,
                cofactor: C::COFACTOR,
            }
        }
    }

    pub(super) fn is_edwards(&self) -> bool {
        self.form == Form::Edwards
    }
}

/// A file's statement of its curve.
pub(crate) enum Domain<'a> {
    Named(ObjectIdentifier),
    Explicit(Explicit<'a>),
    /// The algorithm Ed521, which implies E-521.
    Ed521,
}

impl<'a> Domain<'a> {
    pub(super) fn from_algorithm(algorithm: &AlgorithmIdentifierRef<'a>) -> Result<Option<Self>> {
        match algorithm.oid {
            EC_PUBLIC_KEY => Self::from_parameters(algorithm.parameters),
            ED521 if algorithm.parameters.is_none_or(AnyRef::is_null) => Ok(Some(Self::Ed521)),
            ED521 => Err(Error::MalformedFile { expected: "no parameters for Ed521" }),
            oid => Err(Error::OtherAlgorithm { oid }),
        }
    }

    /// Reads an optional `ECParameters`, in which NULL also leaves the curve unsaid.
    pub(super) fn from_parameters(parameters: Option<AnyRef<'a>>) -> Result<Option<Self>> {
        parameters.filter(|any| !any.is_null()).map(Self::from_any).transpose()
    }

    pub(super) fn from_der(der: &'a [u8]) -> Result<Self> {
        Self::from_any(AnyRef::from_der(der).map_err(malformed("EC parameters"))?)
    }

    fn from_any(any: AnyRef<'a>) -> Result<Self> {
        match any.tag() {
            Tag::Sequence => {
                Explicit::parse(any).map(Self::Explicit).ok_or(Error::UnknownParameters)
            }
            _ => any.decode_as().map(Self::Named).map_err(malformed("the OID of a curve")),
        }
    }

    /// The built-in curve that this is, if its base point is also that curve's.
    pub(crate) fn identify(&self) -> Result<&'static Parameters> {
        BUILT_IN.iter().copied().find(|curve| self.describes(curve)).ok_or(match *self {
            Self::Named(oid) => Error::UnknownCurve { oid },
            _ => Error::UnknownParameters,
        })
    }

    /// Succeeds if this is the curve `C`.
    pub(super) fn expect<C: Curve>(&self) -> Result<()> {
        if !self.describes(Parameters::of::<C>()) {
            return Err(Error::WrongCurve { expected: C::NAME, found: self.identify()?.name });
        }
        match self {
            Self::Explicit(Explicit { base, .. })
                if !PublicKey::<C>(C::Affine::generator()).is_encoded_by(base) =>
            {
                Err(Error::UnknownParameters)
            }
            _ => Ok(()),
        }
    }

    /// Compares all but the base point, whose compressed form takes arithmetic to read.
    fn describes(&self, curve: &Parameters) -> bool {
        match self {
            Self::Named(oid) => {
                let alias = WTLS_ALIASES.iter().find(|(alias, _)| alias == oid);
                curve.oid == alias.map_or(Some(*oid), |(_, aliased)| aliased.oid)
            }
            Self::Explicit(explicit) => explicit.describes(curve),
            Self::Ed521 => curve.is_edwards(),
        }
    }
}

/// SEC 1's `SpecifiedECDomain`, without the seed and the hash, which do not change the curve.
pub(crate) struct Explicit<'a> {
    field: Field<'a>,
    a: &'a [u8],
    b: &'a [u8],
    base: &'a [u8],
    order: &'a [u8],
    cofactor: Option<&'a [u8]>,
}

enum Field<'a> {
    Prime(&'a [u8]),
    /// The exponents of the polynomial, highest first.
    Binary(Vec<usize>),
}

impl<'a> Explicit<'a> {
    fn parse(any: AnyRef<'a>) -> Option<Self> {
        let [version, field, curve, base, order, ref rest @ ..] = *sequence(any)? else {
            return None;
        };
        version.decode_as().ok().filter(|version: &u8| (1..=3).contains(version))?;
        let [a, b, ..] = *sequence(curve)? else { return None };
        let cofactor = match rest.first() {
            Some(hash) if hash.tag() == Tag::Sequence => None,
            Some(&cofactor) => Some(unsigned(cofactor)?),
            None => None,
        };
        let (a, b, base) = (octets(a)?, octets(b)?, octets(base)?);
        Some(Self { field: Field::parse(field)?, a, b, base, order: unsigned(order)?, cofactor })
    }

    fn describes(&self, curve: &Parameters) -> bool {
        let same_field = match (&self.field, curve.form) {
            (Field::Prime(p), Form::Weierstrass) => *p == P521_MODULUS,
            (Field::Binary(exponents), Form::Binary { degree, taps }) => {
                exponents.split_first() == Some((&degree, taps))
            }
            _ => false,
        };
        same_field
            && equal(self.a, &curve.a)
            && equal(self.b, &curve.b)
            && equal(self.order, &curve.order)
            && self.cofactor.is_none_or(|cofactor| cofactor == [curve.cofactor])
    }
}

/// 2^521 − 1, big-endian.
const P521_MODULUS: [u8; 66] = {
    let mut bytes = [0xff; 66];
    bytes[0] = 1;
    bytes
};

impl<'a> Field<'a> {
    fn parse(any: AnyRef<'a>) -> Option<Self> {
        let [kind, parameters] = *sequence(any)? else { return None };
        match kind.decode_as().ok()? {
            PRIME_FIELD => unsigned(parameters).map(Self::Prime),
            BINARY_FIELD => {
                let [degree, basis, middle] = *sequence(parameters)? else { return None };
                let mut rising: Vec<u16> = match basis.decode_as().ok()? {
                    TRINOMIAL_BASIS => [middle.decode_as().ok()?].into(),
                    PENTANOMIAL_BASIS => middle.decode_as().ok()?,
                    _ => return None,
                };
                rising.push(degree.decode_as().ok()?);
                Some(Self::Binary(rising.into_iter().rev().chain([0]).map(usize::from).collect()))
            }
            _ => None,
        }
    }
}

fn sequence(any: AnyRef<'_>) -> Option<LeadingFields<'_>> {
    LeadingFields::of(any).ok()
}

fn octets(any: AnyRef<'_>) -> Option<&[u8]> {
    any.decode_as().ok().map(OctetStringRef::as_bytes)
}

fn unsigned(any: AnyRef<'_>) -> Option<&[u8]> {
    any.decode_as::<UintRef<'_>>().ok().map(|value| value.as_bytes())
}

/// Whether big-endian `bytes`, with any number of leading zeros, have this `value`.
fn equal(bytes: &[u8], value: &Integer) -> bool {
    let digits = &bytes[bytes.iter().take_while(|&&byte| byte == 0).count()..];
    *digits == *value.to_be_bytes(value.bit_length_vartime().div_ceil(8))
}
