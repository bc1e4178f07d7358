//! Keys whose curve is chosen at run time act as the typed ones do.

use ecdh::curves::{B283, K283};
use ecdh::sha2::Sha256;
use ecdh::{AnyCurve, AnyPublicKey, AnySecretKey, SecretKey};

use crate::support::{KeyPair, Model, assert_refused, der, suite};

fn keys(name: &str) -> (AnySecretKey, AnyPublicKey) {
    let (curve, pair) = (name.parse().unwrap(), KeyPair::of(Model::named(name)));
    let secret = AnySecretKey::from_slice(curve, &pair.secret).unwrap();
    (secret, AnyPublicKey::from_slice(curve, &pair.public).unwrap())
}

#[test]
fn names_parse_in_every_spelling_and_case() {
    assert_eq!(AnyCurve::ALL.len(), Model::all().len());
    for model in Model::all() {
        let nist = (model.name.len() == 4).then(|| [&model.name[..1], &model.name[1..]].join("-"));
        for name in [Some(model.name), model.sec_name, nist.as_deref()].into_iter().flatten() {
            for name in [name.to_owned(), name.to_uppercase(), name.to_lowercase()] {
                assert_eq!(name.parse::<AnyCurve>().unwrap().to_string(), model.name);
            }
        }
    }
    for name in ["", "-", "P-256", "K-", "K283x", "S-ect163r1", "é-283"] {
        assert_refused(name.parse::<AnyCurve>(), &["unknown curve name"]);
    }
}

#[test]
fn keys_and_agreement_are_the_typed_ones() {
    for curve in suite::ALL {
        let (pair, (secret, public)) = (KeyPair::of(curve.model()), keys(curve.model().name));
        assert_eq!(secret.public_key(), public);
        assert_eq!((&**secret.to_bytes(), &*public.to_bytes()), (&*pair.secret, &*pair.public));
        assert_eq!(*public.to_compressed_bytes(), curve.compress(&pair.public));
        let expected = curve.agree(&pair.secret, &pair.public);
        assert_eq!(secret.diffie_hellman(&public).unwrap().raw_secret_bytes(), expected.plain);
        let shared = secret.cofactor_diffie_hellman(&public).unwrap();
        assert_eq!(shared.raw_secret_bytes(), expected.cofactor);
        assert_eq!(AnySecretKey::generate(public.curve()).unwrap().curve(), public.curve());
    }
}

#[test]
fn the_curve_comes_from_the_file() {
    for curve in suite::with_oid() {
        let (model, pair) = (curve.model(), KeyPair::of(curve.model()));
        let (secret, public) = keys(model.name);
        let (pem, der) = curve.write_secret(&pair.secret).unwrap();
        assert_eq!((&*secret.to_pem().unwrap(), &*secret.to_der().unwrap()), (&pem, &der));
        let explicit = der::explicit(model, &model.encode(&model.generator), true);
        let beside = der::pem("EC PARAMETERS", &der::named(model))
            + &der::pem("EC PRIVATE KEY", &der::sec1(&pair.secret, None, None));
        for file in [pem.into(), der, der::pkcs8(&pair.secret, &explicit, None), beside.into()] {
            assert_eq!(AnySecretKey::from_pem_or_der(&file).unwrap(), secret);
        }
        let (pem, der) = curve.write_public(&pair.public).unwrap();
        assert_eq!((&public.to_pem().unwrap(), &public.to_der().unwrap()), (&pem, &der));
        for file in [pem.into(), der, der::spki(&explicit, &pair.public)] {
            assert_eq!(AnyPublicKey::from_pem_or_der(&file), Ok(public));
        }
    }
    let (_, e521) = keys("E521");
    assert_eq!(AnyPublicKey::from_pem(e521.to_pem().unwrap()), Ok(e521));
    assert_refused(AnySecretKey::from_der(&der::sec1(&[1], None, None)), &["state its curve"]);
}

#[test]
fn curves_do_not_mix() {
    let (secret, _) = keys("K283");
    assert_refused(secret.diffie_hellman(&keys("B283").1), &["expected K283, found B283"]);
    assert_refused(SecretKey::<B283>::try_from(secret.clone()), &["expected B283, found K283"]);
    assert_eq!(SecretKey::<K283>::try_from(secret.clone()).map(AnySecretKey::from), Ok(secret));
}

#[test]
fn signatures_are_the_typed_ones() {
    for curve in suite::WITH_ECDSA {
        let (secret, public) = keys(curve.model().name);
        let signature = secret.sign_with::<Sha256>(b"yes").unwrap();
        assert_eq!(*signature, curve.sign(&secret.to_bytes(), "SHA256", b"yes"));
        assert_eq!(public.verify_with::<Sha256>(b"yes", &signature), Ok(()));
        assert_refused(public.verify_with::<Sha256>(b"no", &signature), &["does not match"]);
    }
    let (secret, public) = keys("E521");
    assert_refused(secret.sign_with::<Sha256>(b""), &["ECDSA is not defined on E521"]);
    assert_refused(public.verify_with::<Sha256>(b"", b""), &["ECDSA is not defined on E521"]);
}
