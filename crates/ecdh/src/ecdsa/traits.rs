//! The traits of the `signature` crate. Where they name no hash, the curve's default serves.

use digest::{Digest, Update};
use rand_core::TryCryptoRng;
use signature::hazmat::{PrehashSigner, PrehashVerifier, RandomizedPrehashSigner};
use signature::{
    DigestSigner, DigestVerifier, Keypair, RandomizedDigestSigner, RandomizedSigner, Result,
    Signer, Verifier,
};

use super::{EcdsaCurve, Signature, SigningHash, SigningKey, VerifyingKey, hazmat};
use crate::signature_error::signature_error;

impl<C: EcdsaCurve> Keypair for SigningKey<C> {
    type VerifyingKey = VerifyingKey<C>;

    fn verifying_key(&self) -> VerifyingKey<C> {
        SigningKey::verifying_key(self)
    }
}

impl<C: EcdsaCurve> Signer<Signature<C>> for SigningKey<C> {
    fn try_sign(&self, message: &[u8]) -> Result<Signature<C>> {
        Ok(self.sign_with::<C::DefaultHash>(message))
    }
}

impl<C: EcdsaCurve> RandomizedSigner<Signature<C>> for SigningKey<C> {
    fn try_sign_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        message: &[u8],
    ) -> Result<Signature<C>> {
        hedged::<C::DefaultHash, _, _>(self, rng, &C::DefaultHash::digest(message))
    }
}

impl<C: EcdsaCurve, D: SigningHash + Update> DigestSigner<D, Signature<C>> for SigningKey<C> {
    fn try_sign_digest<F: Fn(&mut D) -> Result<()>>(&self, feed: F) -> Result<Signature<C>> {
        Ok(self.sign_streamed(fed(feed)?))
    }
}

impl<C: EcdsaCurve, D: SigningHash + Update> RandomizedDigestSigner<D, Signature<C>>
    for SigningKey<C>
{
    fn try_sign_digest_with_rng<R: TryCryptoRng + ?Sized, F: Fn(&mut D) -> Result<()>>(
        &self,
        rng: &mut R,
        feed: F,
    ) -> Result<Signature<C>> {
        hedged::<D, _, _>(self, rng, &fed(feed)?.finalize())
    }
}

impl<C: EcdsaCurve> PrehashSigner<Signature<C>> for SigningKey<C> {
    fn sign_prehash(&self, hash: &[u8]) -> Result<Signature<C>> {
        hazmat::sign_prehash::<C::DefaultHash, _>(self, hash).map_err(signature_error)
    }
}

impl<C: EcdsaCurve> RandomizedPrehashSigner<Signature<C>> for SigningKey<C> {
    fn sign_prehash_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        hash: &[u8],
    ) -> Result<Signature<C>> {
        hedged::<C::DefaultHash, _, _>(self, rng, hazmat::checked(hash).map_err(signature_error)?)
    }
}

impl<C: EcdsaCurve> Verifier<Signature<C>> for VerifyingKey<C> {
    fn verify(&self, message: &[u8], signature: &Signature<C>) -> Result<()> {
        self.verify_with::<C::DefaultHash>(message, signature).map_err(signature_error)
    }
}

#[cfg(feature = "alloc")]
impl<C: EcdsaCurve> Verifier<Signature<C>> for super::PreparedVerifyingKey<C> {
    fn verify(&self, message: &[u8], signature: &Signature<C>) -> Result<()> {
        self.verify_with::<C::DefaultHash>(message, signature).map_err(signature_error)
    }
}

impl<C: EcdsaCurve, D: Digest + Update> DigestVerifier<D, Signature<C>> for VerifyingKey<C> {
    fn verify_digest<F: Fn(&mut D) -> Result<()>>(
        &self,
        feed: F,
        signature: &Signature<C>,
    ) -> Result<()> {
        self.verify_streamed(fed(feed)?, signature).map_err(signature_error)
    }
}

impl<C: EcdsaCurve> PrehashVerifier<Signature<C>> for VerifyingKey<C> {
    fn verify_prehash(&self, hash: &[u8], signature: &Signature<C>) -> Result<()> {
        hazmat::verify_prehash(self, hash, signature).map_err(signature_error)
    }
}

fn fed<D: Digest>(feed: impl Fn(&mut D) -> Result<()>) -> Result<D> {
    let mut hasher = D::new();
    feed(&mut hasher)?;
    Ok(hasher)
}

fn hedged<D: SigningHash, C: EcdsaCurve, R: TryCryptoRng + ?Sized>(
    key: &SigningKey<C>,
    rng: &mut R,
    hash: &[u8],
) -> Result<Signature<C>> {
    key.sign_hash_hedged::<D, R>(rng, hash)
        .map_err(|_| signature_error(crate::Error::Random { os_error: None }))
}
