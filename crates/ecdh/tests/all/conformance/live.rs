//! Keys, secrets and signatures in both directions with the `openssl` program.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use ecdh::kdf;
use ecdh::sha2::Sha256;
use reference::TestRng;

use crate::support::assert_refused;
use crate::support::suite::{self, Ecdsa, File::*, HASHES};

/// The program, run in a scratch folder that keeps the last files for a look after a failure.
pub(super) struct Openssl(PathBuf);

impl Openssl {
    pub(super) fn in_folder(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    /// The output of a command that must succeed.
    pub(super) fn run(&self, arguments: &str) -> Vec<u8> {
        let mut command = Command::new("openssl");
        let output = command.args(arguments.split_whitespace()).current_dir(&self.0).output();
        let output = output.expect("the openssl program is installed");
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "openssl {arguments}: {errors}");
        output.stdout
    }

    pub(super) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), bytes).unwrap();
    }

    pub(super) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap()
    }

    /// Makes `theirs.pem` and `theirs.pub`, and returns the secret and the point that we read.
    fn generate(&self, curve: &dyn Ecdsa) -> (Vec<u8>, Vec<u8>) {
        let name = curve.model().sec_name.unwrap();
        self.run(&format!(
            "genpkey -algorithm EC -pkeyopt ec_paramgen_curve:{name} -out theirs.pem"
        ));
        self.run("pkey -in theirs.pem -pubout -out theirs.pub");
        let secret = curve.read_secret(Pem(&self.read("theirs.pem"))).unwrap();
        (secret, curve.read_public(Pem(&self.read("theirs.pub"))).unwrap())
    }

    /// Writes a key of ours to `ours.pem` and `ours.pub`, and returns its secret.
    fn import(&self, curve: &dyn Ecdsa) -> Vec<u8> {
        let model = curve.model();
        // The leading zero byte must survive the trip.
        let secret = model.encode_scalar(&(model.random_scalar(&mut TestRng::new(15)) >> 8));
        self.write("ours.pem", curve.write_secret(&secret).unwrap().0);
        self.write("ours.pub", curve.write_public(&curve.public_key(&secret)).unwrap().0);
        secret
    }
}

fn on_every_curve(folder: &str, test: impl Fn(&Openssl, &dyn Ecdsa)) {
    let openssl = Openssl::in_folder(folder);
    assert_eq!(suite::with_oid().count(), 15);
    suite::with_oid().for_each(|curve| test(&openssl, curve));
}

#[test]
#[ignore = "needs the openssl program"]
fn key_files_are_the_same_byte_for_byte() {
    on_every_curve("same_files", |openssl, curve| {
        let (secret, point) = openssl.generate(curve);
        let (pem, der) = curve.write_secret(&secret).unwrap();
        assert_eq!(pem.as_bytes(), openssl.read("theirs.pem"));
        assert_eq!(der, openssl.run("pkcs8 -topk8 -nocrypt -in theirs.pem -outform DER"));
        let (pem, der) = curve.write_public(&point).unwrap();
        assert_eq!(pem.as_bytes(), openssl.read("theirs.pub"));
        assert_eq!(der, openssl.run("pkey -in theirs.pem -pubout -outform DER"));

        openssl.import(curve);
        openssl.run("pkey -in ours.pem -check -noout");
        assert_eq!(openssl.run("pkey -in ours.pem"), openssl.read("ours.pem"));
        assert_eq!(openssl.run("pkey -in ours.pem -pubout"), openssl.read("ours.pub"));
    });
}

#[test]
#[ignore = "needs the openssl program"]
fn every_form_that_it_writes_is_read() {
    on_every_curve("forms", |openssl, curve| {
        let (secret, point) = openssl.generate(curve);
        let forms = [
            "pkey -text",
            "pkey -ec_conv_form compressed -ec_param_enc explicit",
            "ec -text",
            "ec -no_public",
            "ec -conv_form compressed",
            "ec -conv_form hybrid -param_enc explicit",
        ];
        for form in forms {
            let run = |options| openssl.run(&format!("{form} -in theirs.pem {options}"));
            assert_eq!(curve.read_secret(Pem(&run(""))).as_ref(), Ok(&secret), "{form}");
            if !form.contains("no_public") {
                assert_eq!(curve.read_public(Pem(&run("-pubout"))).as_ref(), Ok(&point), "{form}");
            }
        }
        assert_eq!(
            curve.read_secret(Der(&openssl.run("ec -in theirs.pem -outform DER"))),
            Ok(secret)
        );

        let name = curve.model().sec_name.unwrap();
        openssl.run(&format!("ecparam -genkey -name {name} -out with_parameters.pem"));
        let secret = curve.read_secret(Pem(&openssl.read("with_parameters.pem"))).unwrap();
        let spki = openssl.run("pkey -in with_parameters.pem -pubout -outform DER");
        assert!(spki.ends_with(&curve.public_key(&secret)));
    });
}

#[test]
#[ignore = "needs the openssl program"]
fn shared_secrets_are_the_same() {
    on_every_curve("agreement", |openssl, curve| {
        let ((_, theirs), ours) = (openssl.generate(curve), openssl.import(curve));
        let shared = curve.agree(&ours, &theirs);
        for (secret, peer) in [("theirs.pem", "ours.pub"), ("ours.pem", "theirs.pub")] {
            let derive = format!("pkeyutl -derive -inkey {secret} -peerkey {peer}");
            assert_eq!(openssl.run(&derive), shared.plain);
            let cofactor = openssl.run(&format!("{derive} -pkeyopt ecdh_cofactor_mode:1"));
            assert_eq!(cofactor, shared.cofactor);
        }
    });
}

#[test]
#[ignore = "needs the openssl program"]
fn each_side_accepts_the_others_signatures() {
    on_every_curve("signatures", |openssl, curve| {
        let ((_, theirs), ours) = (openssl.generate(curve), openssl.import(curve));
        openssl.write("message", "message");
        for hash in HASHES.into_iter().step_by(2) {
            let signature = openssl.run(&format!("dgst -{hash} -sign theirs.pem message"));
            assert_eq!(curve.verify(&theirs, hash, b"message", &signature), Ok(()));
            openssl.write("signature", curve.sign(&ours, hash, b"message"));
            let verify = format!("dgst -{hash} -verify ours.pub -signature signature message");
            assert_eq!(openssl.run(&verify), b"Verified OK\n");
        }
    });
}

#[test]
#[ignore = "needs the openssl program"]
fn files_of_other_kinds_are_named() {
    let (openssl, curve) = (Openssl::in_folder("other_kinds"), suite::find("K283").unwrap());
    let (secret, _) = openssl.generate(curve);
    for encrypt in ["pkey", "ec"] {
        openssl.run(&format!("{encrypt} -in theirs.pem -aes128 -passout pass:test -out KEY"));
        let advice = "pkey -in KEY -out plain.pem";
        assert_refused(curve.read_secret(Pem(&openssl.read("KEY"))), &["encrypted", advice]);
        openssl.run(&format!("{advice} -passin pass:test"));
        assert_eq!(curve.read_secret(Pem(&openssl.read("plain.pem"))).as_ref(), Ok(&secret));
    }
    let cases = [
        ("genpkey -algorithm ED25519", "Ed25519"),
        ("genrsa -traditional 1024", "RSA"),
        ("ecparam -genkey -name prime256v1", "1.2.840.10045.3.1.7"),
        ("ecparam -genkey -name c2tnb239v1 -param_enc explicit", "no known curve"),
        ("ecparam -genkey -name sect283r1", "expected K283, found B283"),
        ("ecparam -name sect283k1", "only EC parameters"),
        ("req -x509 -key theirs.pem -subj /CN=test", "a certificate"),
    ];
    for (command, cause) in cases {
        assert_refused(curve.read_secret(Pem(&openssl.run(command))), &[cause]);
    }
}

#[test]
#[ignore = "needs the openssl program"]
fn derived_keys_are_the_same() {
    let (openssl, mut key) = (Openssl::in_folder("kdf"), [0; 50]);
    let command =
        "kdf -binary -keylen 50 -kdfopt digest:SHA256 -kdfopt key:secret -kdfopt info:info";
    kdf::hkdf::<Sha256>(b"secret", b"salt", b"info", &mut key).unwrap();
    assert_eq!(openssl.run(&format!("{command} -kdfopt salt:salt HKDF")), key);
    kdf::x963::<Sha256>(b"secret", b"info", &mut key).unwrap();
    assert_eq!(openssl.run(&format!("{command} X963KDF")), key);
    kdf::one_step::<Sha256>(b"secret", b"info", &mut key).unwrap();
    assert_eq!(openssl.run(&format!("{command} SSKDF")), key);
}
