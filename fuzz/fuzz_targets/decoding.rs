//! See [`fuzz::decoding`].
#![no_main]

libfuzzer_sys::fuzz_target!(|input: fuzz::decoding::Input| input.check());
