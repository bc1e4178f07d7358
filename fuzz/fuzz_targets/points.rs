//! See [`fuzz::points`].
#![no_main]

libfuzzer_sys::fuzz_target!(|input: fuzz::points::Input| input.check());
