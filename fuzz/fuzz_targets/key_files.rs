//! See [`fuzz::key_files`].
#![no_main]

libfuzzer_sys::fuzz_target!(|input: fuzz::key_files::Input| input.check());
