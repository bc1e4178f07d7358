//! Two parties agree on a secret on every curve. Prints the tier that ran, and the time to parse
//! and validate the peer's key and derive the secret.
//!
//! ```sh
//! cargo run --release --example key_agreement
//! ```

use std::hint::black_box;
use std::time::{Duration, Instant};

use ecdh::{Curve, PublicKey, SecretKey, SharedSecret, curves, tier};

/// What a party does with the bytes that it receives.
fn derive<C: Curve>(secret: &SecretKey<C>, received: &[u8]) -> ecdh::Result<SharedSecret<C>> {
    Ok(ecdh::diffie_hellman(secret, &PublicKey::from_slice(received)?))
}

fn agree<C: Curve>() -> ecdh::Result<()> {
    let (alice, bob) = (SecretKey::<C>::generate()?, SecretKey::<C>::generate()?);
    let (from_alice, from_bob) = (alice.public_key().to_bytes(), bob.public_key().to_bytes());
    assert_eq!(derive(&alice, &from_bob)?, derive(&bob, &from_alice)?);

    let mut fastest = Duration::MAX;
    for _ in 0..100 {
        let start = Instant::now();
        black_box(derive(&alice, black_box(&from_bob))?);
        fastest = fastest.min(start.elapsed());
    }
    let (tier, microseconds) = (tier::current::<C>().to_string(), fastest.as_secs_f64() * 1e6);
    println!("{:<10} {tier:<18} {microseconds:>8.1} µs", C::NAME);
    Ok(())
}

fn main() -> ecdh::Result<()> {
    macro_rules! agree_on {
        ($($curve:ident),*) => { $(agree::<curves::$curve>()?;)* };
    }
    println!("{:<10} {:<18} {:>11}", "curve", "tier", "agreement");
    ecdh::with_all_curves!(agree_on);
    Ok(())
}
