//! The allocator of any program that uses this crate: the system's, except inside [`isolate`].

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::{Cell, UnsafeCell};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

const ARENA_BYTES: usize = 1 << 24;

/// Hands out fresh bytes of its arena to the thread that is in [`isolate`].
#[repr(C, align(4096))]
struct Allocator(UnsafeCell<[u8; ARENA_BYTES]>);

// SAFETY: `TURN` lets one thread at a time use the arena.
unsafe impl Sync for Allocator {}

#[global_allocator]
static ALLOCATOR: Allocator = Allocator(UnsafeCell::new([0; ARENA_BYTES]));
static TURN: Mutex<()> = Mutex::new(());
/// How many blocks of the arena have not been freed.
static LIVE: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// How much of the arena is used, while this thread allocates from it.
    static USED: Cell<Option<usize>> = const { Cell::new(None) };
}

impl Allocator {
    fn arena(&self) -> *mut u8 {
        self.0.get().cast()
    }
}

// SAFETY: blocks of the arena are aligned, lie inside it, and are not reused while any is live.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        let Some(used) = USED.get() else { return unsafe { System.alloc(layout) } };
        let start = used.next_multiple_of(layout.align());
        if layout.align() > align_of::<Self>() || start + layout.size() > ARENA_BYTES {
            return std::ptr::null_mut();
        }
        USED.set(Some(start + layout.size()));
        LIVE.fetch_add(1, Ordering::Relaxed);
        self.arena().wrapping_add(start)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if block.addr().wrapping_sub(self.arena().addr()) < ARENA_BYTES {
            LIVE.fetch_sub(1, Ordering::Release);
        } else {
            // SAFETY: a block outside the arena came from `System`.
            unsafe { System.dealloc(block, layout) }
        }
    }
}

/// Runs `body` with a heap that starts as zeros at a fixed address and never reuses a byte.
/// Returns what is left in all that it allocated.
///
/// # Panics
/// If `body` keeps an allocation.
pub fn isolate(body: &mut dyn FnMut()) -> Vec<u8> {
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let assert_empty = || assert_eq!(LIVE.load(Ordering::Acquire), 0, "an allocation was kept");
    assert_empty();
    let used = with_arena(Some(0), body).unwrap_or(0);
    assert_empty();
    // SAFETY: no block is live, and this thread has the turn. The barrier makes padding that was
    // copied here count as initialised.
    let arena =
        unsafe { std::slice::from_raw_parts_mut(std::hint::black_box(ALLOCATOR.arena()), used) };
    let remains = arena.to_vec();
    arena.fill(0);
    remains
}

/// Runs `body` with `USED` set to `used`, and returns where that ended.
pub(crate) fn with_arena(used: Option<usize>, body: &mut dyn FnMut()) -> Option<usize> {
    struct Restore(Option<usize>);
    impl Drop for Restore {
        fn drop(&mut self) {
            USED.set(self.0);
        }
    }
    let _restore = Restore(USED.replace(used));
    body();
    USED.get()
}
