//! Decoding of points, valid and nearly valid, and then key agreement.

use arbitrary::Arbitrary;
use ecdh::{Curve, PublicKey};
use harness::library::{self, KeyPair};
use reference::Point;

use crate::recipe::{Edit, Number, edited, model, on_tiers, pick};

/// A curve, a peer's encoded point, and a secret.
#[derive(Arbitrary, Debug)]
pub struct Input {
    curve: u8,
    form: Form,
    point: Source,
    secret: Number,
    edits: Vec<Edit>,
}

#[derive(Arbitrary, Debug)]
enum Form {
    Uncompressed,
    Compressed,
    Hybrid,
}

#[derive(Arbitrary, Debug)]
enum Source {
    /// The next point of the curve from a coordinate on, inside or outside the subgroup.
    OnCurve(Number, bool),
    /// The cofactor times such a point.
    InSubgroup(Number, bool),
    /// The identity or a point of order 2 or 4.
    Small(u8),
    /// Coordinates as wide as their bytes.
    Anywhere(Number, Number),
}

impl Input {
    /// Panics if a tier, the model and OpenSSL do not all agree.
    pub fn check(&self) {
        on_curve!(self.curve, all, check(self));
    }

    fn encoding(&self, model: &reference::Curve) -> Vec<u8> {
        let on_curve = |start: &Number, sign| {
            let (size, start) = (model.field_size(), start.below(&model.field_size()));
            (0u32..).find_map(|i| model.lift(&((&start + i) % &size), sign)).expect("a point")
        };
        let point = match &self.point {
            Source::OnCurve(start, sign) => on_curve(start, *sign),
            Source::InSubgroup(start, sign) => {
                model.mul(&on_curve(start, *sign), &model.cofactor.into())
            }
            Source::Small(i) => {
                pick(&[vec![model.identity()], model.small_order_points()].concat(), *i).clone()
            }
            Source::Anywhere(x, y) => {
                let bound = reference::BigUint::from(1u8) << (8 * model.field_bytes());
                let point = Point::Affine(x.below(&bound), y.below(&bound));
                return edited(&model.encode(&point), &self.edits);
            }
        };
        let bytes = match self.form {
            Form::Uncompressed => model.encode(&point),
            Form::Compressed => model.encode_compressed(&point),
            Form::Hybrid => model.encode_hybrid(&point),
        };
        edited(&bytes, &self.edits)
    }
}

fn check<C: Curve>(input: &Input) {
    let (model, (k, secret)) = (model::<C>(), input.secret.secret::<C>());
    let bytes = input.encoding(model);
    let expected = model.decode_public_key(&bytes).map(|point| {
        let shared = model.mul(&point, &k);
        let cofactor_shared = model.mul(&shared, &model.cofactor.into());
        let secrets = [shared, cofactor_shared].map(|point| model.shared_secret(&point));
        (secrets, [model.encode(&point), model.encode_compressed(&point)])
    });
    on_tiers::<C>(|| {
        let found = PublicKey::<C>::from_slice(&bytes).ok().map(|peer| {
            let secrets = [
                ecdh::diffie_hellman(&secret, &peer),
                ecdh::cofactor_diffie_hellman(&secret, &peer),
            ];
            let encodings = [peer.to_bytes(), peer.to_compressed_bytes()];
            (secrets.map(|s| s.raw_secret_bytes().to_vec()), encodings.map(|e| e.to_vec()))
        });
        assert_eq!(found, expected, "{bytes:02x?}");
    });
    let keys = KeyPair {
        secret: secret.to_bytes().to_vec(),
        public: secret.public_key().to_bytes().to_vec(),
    };
    for peer in library::peers(C::NAME) {
        let shared = peer.agreer(&keys)(&bytes);
        assert_eq!(shared.as_deref(), expected.as_ref().map(|(s, _)| &s[0][..]), "{bytes:02x?}");
    }
}
