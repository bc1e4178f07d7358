//! Every operation against the reference model, on each tier.

mod elements;
mod kernels;
mod lanes;

use gf2m::{BinaryTier, Field, Integer, Pentanomial, Tier, Trinomial};
use reference::{BigUint, BinaryField};

macro_rules! suites {
    ($($name:ident: $field:ty;)*) => {$(
        #[test]
        fn $name() {
            elements::check::<$field>();
            lanes::check::<$field>();
        }
    )*};
}

suites! {
    f163: gf2m::F163;
    f193: gf2m::F193;
    f233: gf2m::F233;
    f239: gf2m::F239;
    f251: gf2m::F251;
    f283: gf2m::F283;
    f409: gf2m::F409;
    f571: gf2m::F571;
    smallest_with_the_highest_tap: Trinomial<7, 6, 1>;
    one_word_pentanomial: Pentanomial<61, 5, 2, 1, 1>;
    two_word_pentanomial: Pentanomial<107, 9, 7, 4, 1>;
    one_spare_bit_with_the_highest_tap: Trinomial<127, 126, 1>;
    odd_words_with_high_taps: Pentanomial<163, 160, 157, 156, 2>;
    six_words: Pentanomial<347, 11, 10, 3, 3>;
    eight_words_with_a_high_tap: Trinomial<479, 375, 4>;
}

fn model<F: Field>() -> BinaryField {
    BinaryField::new(&[&[F::MODULUS.degree], F::MODULUS.taps].concat())
}

fn element<F: Field>(value: &BigUint) -> F {
    F::from_integer(&Integer(reference::limbs(value))).expect("the value is reduced")
}

/// Runs `check` on each tier of the CPU.
fn on_each_tier(mut check: impl FnMut()) {
    for tier in BinaryTier::supported() {
        tier.scope(|| {
            println!("on {tier}");
            check();
            assert_eq!(gf2m::dispatch!(|kernel| tier_of(kernel)), tier);
        });
    }
}

fn tier_of<K: gf2m::kernel::Kernel>(_: K) -> BinaryTier {
    K::TIER
}
