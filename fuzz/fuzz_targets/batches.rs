//! See [`fuzz::batches`].
#![no_main]

libfuzzer_sys::fuzz_target!(|input: fuzz::batches::Input| input.check());
