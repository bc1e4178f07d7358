//! How much stack a call uses.

use std::hint::black_box;

/// The most that can be measured.
const ROOM: usize = 1 << 20;
const PAINT: u8 = 0xa5;

/// The bytes of stack that `body` writes to, up to 1 MiB. The thread must have that much to spare.
#[inline(never)]
pub fn depth(body: &mut dyn FnMut()) -> usize {
    let bottom = paint();
    black_box(body)();
    // SAFETY: the range is mapped, as `paint` wrote to it. Rust has no model of a frame that has
    // returned; volatile reads of an exposed address are what a debugger would do.
    let byte = |i| unsafe { std::ptr::with_exposed_provenance::<u8>(bottom + i).read_volatile() };
    let mut untouched = 0;
    while untouched < ROOM && byte(untouched) == PAINT {
        untouched += 1;
    }
    ROOM - untouched
}

/// Fills the stack below the caller, and returns the lowest address filled.
#[inline(never)]
pub(crate) fn paint() -> usize {
    let mut room = [PAINT; ROOM];
    black_box(&mut room).as_ptr().expose_provenance()
}
