//! A server answers many clients at once, one of which sends a bad key.
//!
//! ```sh
//! cargo run --release --example batch                     # one core
//! cargo run --release --features rayon --example batch    # all cores
//! ```

use std::time::Instant;

use ecdh::curves::K283;
use ecdh::{SecretKey, batch};

fn main() -> ecdh::Result<()> {
    let clients = (0..10_000).map(|_| SecretKey::<K283>::generate());
    let clients = clients.collect::<Result<Vec<_>, _>>()?;
    let mut received: Vec<_> = batch::public_keys(&clients).iter().map(|k| k.to_bytes()).collect();
    received[7][20] ^= 1;

    let server = SecretKey::<K283>::generate()?;
    let start = Instant::now();
    let parsed = batch::parse_public_keys(&received);
    let shared = batch::diffie_hellman(parsed.iter().flatten().map(|peer| (&server, peer)));
    println!("{} agreements in {:.1?}", shared.len(), start.elapsed());

    for (client, result) in parsed.iter().enumerate() {
        if let Err(error) = result {
            println!("client {client}: {error}");
        }
    }

    // Each good client derives the same secret.
    let announced = server.public_key();
    let good = clients.iter().zip(&parsed).filter(|(_, key)| key.is_ok());
    assert!(good.map(|(client, _)| ecdh::diffie_hellman(client, &announced)).eq(shared));
    Ok(())
}
