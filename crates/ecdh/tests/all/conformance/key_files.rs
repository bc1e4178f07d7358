//! Key files from Mbed TLS and pyca/cryptography, read as the `openssl` program reads them.

use std::fs;

use super::live::Openssl;
use super::{locate, read};
use crate::support::assert_refused;
use crate::support::suite::{self, File};

enum Holds {
    Secret,
    Public,
    Certificate,
}

const FILES: [(&str, &str, Holds); 15] = [
    ("mbedtls/ec_521_prv.comp.pem", "P521", Holds::Secret),
    ("mbedtls/ec_521_prv.der", "P521", Holds::Secret),
    ("mbedtls/ec_521_prv.pem", "P521", Holds::Secret),
    ("mbedtls/ec_521_pub.comp.pem", "P521", Holds::Public),
    ("mbedtls/ec_521_pub.der", "P521", Holds::Public),
    ("mbedtls/ec_521_pub.pem", "P521", Holds::Public),
    ("mbedtls/ec_521_short_prv.der", "P521", Holds::Secret),
    ("mbedtls/ec_521_short_prv.pem", "P521", Holds::Secret),
    ("mbedtls/ecdsa_secp521r1.crt", "P521", Holds::Certificate),
    ("mbedtls/ecdsa_secp521r1.key", "P521", Holds::Secret),
    ("pyca/explicit_parameters_wap_wsg_idm_ecid_wtls11_private_key.pem", "B233", Holds::Secret),
    ("pyca/sect163k1-spki.pem", "K163", Holds::Public),
    ("pyca/sect163r2-spki.pem", "B163", Holds::Public),
    ("pyca/sect233k1-spki.pem", "K233", Holds::Public),
    ("pyca/sect233r1-spki.pem", "B233", Holds::Public),
];

#[test]
#[ignore = "needs ECDH_VECTORS and the openssl program"]
fn every_file_gives_the_key_that_openssl_finds() {
    let folders = fs::read_dir(locate("keys")).unwrap();
    let count = folders.map(|folder| fs::read_dir(folder.unwrap().path()).unwrap().count());
    assert_eq!(count.sum::<usize>(), FILES.len());

    let openssl = Openssl::in_folder("key_files");
    for (path, name, holds) in FILES {
        let (curve, bytes) = (suite::named(name), read(&format!("keys/{path}")));
        let (file, form) = if path.ends_with("der") {
            (File::Der(&bytes), "DER")
        } else {
            (File::Pem(&bytes), "PEM")
        };
        openssl.write("key", &bytes);
        let (point, options) = match holds {
            Holds::Secret => (curve.public_key(&curve.read_secret(file).unwrap()), ""),
            Holds::Public => (curve.read_public(file).unwrap(), "-pubin"),
            Holds::Certificate => {
                // The advice in the message works.
                assert_refused(curve.read_public(file), &["openssl x509 -in CERT -pubkey -noout"]);
                openssl.run("x509 -in key -pubkey -noout -out extracted");
                openssl.write("key", openssl.read("extracted"));
                (curve.read_public(File::Pem(&openssl.read("key"))).unwrap(), "-pubin")
            }
        };
        let command = "ec -in key -pubout -outform DER -conv_form uncompressed";
        let spki = openssl.run(&format!("{command} -inform {form} {options}"));
        assert!(spki.ends_with(&point), "{path}");
    }
}
