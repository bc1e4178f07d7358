//! How much static memory a call fills.

/// The bytes of the program's writable statics that `body` changes, in whole cache lines. No other
/// thread may run meanwhile.
pub fn filled(body: &mut dyn FnMut()) -> usize {
    let before = snapshot();
    body();
    64 * before.chunks(8).zip(snapshot().chunks(8)).filter(|(old, new)| old != new).count()
}

fn snapshot() -> Vec<u64> {
    unsafe extern "C" {
        static __data_start: u8;
        static _end: u8;
    }
    let [start, end] = [&raw const __data_start, &raw const _end].map(|p| p.expose_provenance());
    // SAFETY: the linker puts the data and bss segments between these symbols, and they are mapped.
    let word = |at| unsafe { std::ptr::with_exposed_provenance::<u64>(at).read_volatile() };
    (start & !63..end & !7).step_by(8).map(word).collect()
}
