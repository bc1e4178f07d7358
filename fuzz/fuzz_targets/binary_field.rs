//! See [`fuzz::binary_field`].
#![no_main]

libfuzzer_sys::fuzz_target!(|input: fuzz::binary_field::Input| input.check());
