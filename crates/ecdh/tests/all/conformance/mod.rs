//! Tests against published vectors and the `openssl` program. They run with `--include-ignored`.

mod ed521;
mod key_files;
mod live;
mod nist;
mod openssl_vectors;

use std::collections::HashMap;
use std::path::PathBuf;

/// The file or folder at `path` below the folder that `ECDH_VECTORS` names.
fn locate(path: &str) -> PathBuf {
    let folder = std::env::var_os("ECDH_VECTORS").expect("ECDH_VECTORS names the vectors' folder");
    PathBuf::from(folder).join(path)
}

fn read(path: &str) -> Vec<u8> {
    std::fs::read(locate(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// A paragraph of `name = value` lines.
struct Record {
    /// The first of the `[...]` lines that last came before it.
    section: String,
    values: HashMap<String, String>,
    pem: String,
}

impl Record {
    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        crate::support::unhex(&self.values[name])
    }
}

/// The records of one of NIST's or OpenSSL's files.
fn records(path: &str) -> Vec<Record> {
    let text = String::from_utf8(read(path)).unwrap().replace('\r', "");
    let (mut records, mut section) = (Vec::new(), String::new());
    for paragraph in text.split("\n\n") {
        let (fields, pem) = paragraph.split_at(paragraph.find("-----").unwrap_or(paragraph.len()));
        let lines = fields.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        match lines.clone().next() {
            // KeyPair.rsp follows each curve's name with that of a method.
            Some(header) if header.starts_with("[B.4") => {}
            Some(header) if header.starts_with('[') => {
                section = header.trim_matches(['[', ']']).into();
            }
            Some(_) => {
                let pairs = lines.filter_map(|line| line.split_once('='));
                let values = pairs.map(|(k, v)| (k.trim().into(), v.trim().into())).collect();
                records.push(Record { section: section.clone(), values, pem: pem.into() });
            }
            None => {}
        }
    }
    records
}
