//! See [`fuzz::prime_field`].
#![no_main]

libfuzzer_sys::fuzz_target!(|input: fuzz::prime_field::Input| input.check());
