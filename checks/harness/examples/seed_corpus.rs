//! Writes the seed corpus of each target named, under `fuzz/corpus`.
//!
//! Any bytes make a recipe, so seeds need only be varied: each has its own first byte, which picks
//! the curve, and its own length, which decides how much of the recipe is filled.

use std::path::Path;
use std::{env, fs, io};

use reference::TestRng;

const SEEDS: u8 = 34;

fn main() -> io::Result<()> {
    for target in env::args().skip(1) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fuzz/corpus").join(target);
        fs::create_dir_all(&folder)?;
        for seed in 0..SEEDS {
            let bytes = TestRng::new(seed.into()).bytes(16 << (seed % 6));
            fs::write(folder.join(format!("seed-{seed}")), [vec![seed], bytes].concat())?;
        }
    }
    Ok(())
}
