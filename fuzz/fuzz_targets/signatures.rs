//! See [`fuzz::signatures`].
#![no_main]

libfuzzer_sys::fuzz_target!(|input: fuzz::signatures::Input| input.check());
