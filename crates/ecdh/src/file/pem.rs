//! Finds the wanted key among the blocks of a PEM file.
//!
//! As RFC 7468 advises, whitespace and bytes that cannot be base64 or a boundary are ignored. So
//! line widths, line ends, indentation and byte-order marks all drop out in one step, and labels
//! appear here without their spaces. No branch depends on which base64 digit a byte is.

use alloc::vec::Vec;
use core::iter;

use base64ct::{Base64, Encoding};
use der::asn1::ObjectIdentifier;
use zeroize::Zeroizing;

use super::domain::Domain;
use super::structure::{Content, SecretFields};
use super::{Kind, check_size};
use crate::{Error, Result};

const DASHES: &[u8] = b"-----";
const BEGIN: &[u8] = b"-----BEGIN";

const RSA: ObjectIdentifier = ObjectIdentifier::new_unwrap("1.2.840.113549.1.1.1");
const DSA: ObjectIdentifier = ObjectIdentifier::new_unwrap("1.2.840.10040.4.1");

/// The decoded key of a PEM file.
pub(crate) struct PemKey {
    pub(crate) der: Zeroizing<Vec<u8>>,
    /// The file's `EC PARAMETERS`. They, and damage to them, matter only to a key that does not
    /// state its curve.
    parameters: Option<Result<Zeroizing<Vec<u8>>>>,
}

impl PemKey {
    /// Decodes the only key of the `wanted` kind.
    pub(crate) fn find(file: &[u8], wanted: Kind) -> Result<Self> {
        check_size(file, wanted)?;
        let text = printable(file);
        let mut keys = blocks(&text).filter(|block| block.content().kind() == Some(wanted));
        let Some(key) = keys.next() else { return Err(why_no_key(&text, wanted)) };
        if keys.next().is_some() {
            return Err(Error::SeveralKeys { kind: wanted.adjective() });
        }
        key.content().expect(wanted)?;
        let parameters = blocks(&text).find(|block| block.content() == Content::Parameters);
        Ok(Self { der: key.decode()?, parameters: parameters.map(|block| block.decode()) })
    }

    pub(crate) fn secret_fields(&self) -> Result<SecretFields<'_>> {
        let mut fields = SecretFields::from_der(&self.der)?;
        if let (0, Some(parameters)) = (fields.domains().count(), &self.parameters) {
            fields.outer_domain = Some(Domain::from_der(parameters.as_ref().map_err(|e| *e)?)?);
        }
        Ok(fields)
    }
}

/// Whether the file has the start of a PEM block.
pub(crate) fn is_pem(file: &[u8]) -> bool {
    file.len() <= super::MAX_KEY_FILE_BYTES && blocks(&printable(file)).next().is_some()
}

fn why_no_key(text: &[u8], wanted: Kind) -> Error {
    // The most telling block is a damaged one, then the other key of the pair.
    let relevance = |block: &Block<'_>| {
        let content = block.content();
        (block.body.is_none(), content.kind().is_some(), content != Content::Parameters)
    };
    match blocks(text).max_by_key(relevance) {
        Some(Block { body: None, .. }) => Error::TruncatedFile,
        Some(block) => block.content().refusal(wanted),
        None => wanted.but_found("no PEM block (no `-----BEGIN` line)"),
    }
}

struct Block<'a> {
    label: &'a [u8],
    /// `None` if the END line is missing.
    body: Option<&'a [u8]>,
}

impl Block<'_> {
    fn content(&self) -> Content {
        let has_encryption_header = self.body.is_some_and(|body| body.starts_with(b"Proc-Type:"));
        match self.label {
            b"ENCRYPTEDPRIVATEKEY" => Content::Encrypted,
            b"ECPRIVATEKEY" | b"PRIVATEKEY" if has_encryption_header => Content::Encrypted,
            b"ECPRIVATEKEY" => Content::Sec1,
            b"PRIVATEKEY" => Content::Pkcs8,
            b"PUBLICKEY" => Content::Spki,
            b"ECPARAMETERS" => Content::Parameters,
            b"CERTIFICATE" | b"TRUSTEDCERTIFICATE" => Content::Certificate,
            b"RSAPRIVATEKEY" => Content::OtherAlgorithm(Kind::Secret, RSA),
            b"RSAPUBLICKEY" => Content::OtherAlgorithm(Kind::Public, RSA),
            b"DSAPRIVATEKEY" => Content::OtherAlgorithm(Kind::Secret, DSA),
            b"OPENSSHPRIVATEKEY" => Content::OtherSecret(
                "an OpenSSH key; convert a copy of it with `ssh-keygen -p -m PKCS8 -f COPY`",
            ),
            label if label.ends_with(b"PRIVATEKEY") => {
                Content::OtherSecret("a secret key that is neither PKCS#8 nor SEC 1")
            }
            b"CERTIFICATEREQUEST" => Content::Other("a certificate request"),
            _ => Content::Other("a PEM block with another label"),
        }
    }

    fn decode(&self) -> Result<Zeroizing<Vec<u8>>> {
        let body = self.body.ok_or(Error::TruncatedFile)?;
        let mut der = Zeroizing::new(alloc::vec![0; body.len() / 4 * 3]);
        let expected = "complete base64 between the BEGIN and END lines";
        let len = Base64::decode(body, &mut der).or(Err(Error::MalformedFile { expected }))?.len();
        der.truncate(len);
        Ok(der)
    }
}

fn printable(file: &[u8]) -> Zeroizing<Vec<u8>> {
    // Allocated once: growing would leave copies behind.
    let mut text = Zeroizing::new(Vec::with_capacity(file.len()));
    text.extend(file.iter().filter(|byte| byte.is_ascii_graphic()));
    text
}

fn blocks(text: &[u8]) -> impl Iterator<Item = Block<'_>> {
    let mut rest = split_once(text, BEGIN).map(|(_, after)| after);
    iter::from_fn(move || {
        let (block, next) = split_once(rest?, BEGIN).unzip();
        let block = block.or(rest)?;
        rest = next;
        let (label, after_label) = split_once(block, DASHES).unwrap_or((block, &[]));
        let ends_block =
            |end: &[u8]| end.strip_prefix(label).is_some_and(|e| e.starts_with(DASHES));
        let body = split_once(after_label, b"-----END").filter(|(_, end)| ends_block(end));
        Some(Block { label, body: body.map(|(body, _)| body) })
    })
}

/// Splits around the first `boundary`. The search of `str` skips ahead by what it reads, which
/// would leak the digits of a secret; this one only asks whether a byte is a dash.
fn split_once<'a>(text: &'a [u8], boundary: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let start = text.windows(boundary.len()).position(|w| w[0] == b'-' && w == boundary)?;
    Some((&text[..start], &text[start + boundary.len()..]))
}
