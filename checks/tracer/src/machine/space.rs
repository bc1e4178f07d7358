//! One mapping for the copied code and its data, so that 32-bit offsets reach everything.

use std::{ptr, slice};

use super::arch::TRAP;

const MIB: u64 = 1 << 20;
// The offset of each part after the scratch slots.
const SIGNAL_STACK: u64 = MIB / 16;
const STUBS: u64 = MIB;
const TALLIES: u64 = 4 * MIB;
const EXITS: u64 = 32 * MIB;
const CODE: u64 = 64 * MIB;
const END: u64 = 512 * MIB;

const STUB_BYTES: u64 = TRAP.len() as u64;

/// What one instruction has shown through one channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct Tally {
    /// The CRC-32C of every value so far.
    checksum: u32,
    /// How often it ran; counted for branches only.
    pub(crate) visits: u32,
}

impl Tally {
    /// Its checksum is not zero, so that observing zeros changes it.
    pub(crate) const UNVISITED: Self = Self { checksum: !0, visits: 0 };
    pub(super) const VISITS: u64 = std::mem::offset_of!(Self, visits) as u64;
}

/// A way out of a block, as three addresses.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    /// Holds the address that the original code goes to.
    pub(super) target: u64,
    /// Holds the address that the copy goes to: the target's copy, or else the stub.
    pub(super) link: u64,
    /// A trap.
    pub(super) stub: u64,
}

pub(super) struct Space {
    base: u64,
    /// Where the next code goes.
    pub(super) here: u64,
    tallies: u64,
    exits: u64,
}

impl Space {
    pub(super) fn new() -> Self {
        let access = libc::PROT_READ | libc::PROT_WRITE | libc::PROT_EXEC;
        let kind = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: a new mapping touches no existing memory.
        let base = unsafe { libc::mmap(ptr::null_mut(), END as usize, access, kind, -1, 0) };
        assert_ne!(base, libc::MAP_FAILED, "cannot map memory for the copied code");
        Self { base: base as u64, here: base as u64 + CODE, tallies: 0, exits: 0 }
    }

    pub(super) fn signal_stack(&self) -> libc::stack_t {
        let (start, size) = (self.base + SIGNAL_STACK, STUBS - SIGNAL_STACK);
        libc::stack_t { ss_sp: start as *mut _, ss_flags: 0, ss_size: size as usize }
    }

    pub(super) fn append<T: Copy>(&mut self, code: &[T]) {
        self.write(self.here, code);
        self.here += size_of_val(code) as u64;
    }

    /// 64 bytes for probes to keep a register in. They must leave the stack alone.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn scratch(&self, slot: u64) -> u64 {
        self.base + 64 * slot
    }

    pub(super) fn write<T: Copy>(&mut self, address: u64, values: &[T]) {
        assert!(address >= self.base && address + size_of_val(values) as u64 <= self.base + END);
        // SAFETY: the range is inside the mapping, to which there are no references.
        unsafe { ptr::copy(values.as_ptr().cast(), address as *mut u8, size_of_val(values)) };
    }

    /// The address of a new tally.
    pub(super) fn new_tally(&mut self) -> u64 {
        let address = self.base + TALLIES + size_of::<Tally>() as u64 * self.tallies;
        assert!(address < self.base + EXITS, "too many probes");
        self.tallies += 1;
        self.write(address, &[Tally::UNVISITED]);
        address
    }

    /// The tallies, which then start afresh.
    pub(super) fn take_tallies(&mut self) -> Vec<Tally> {
        let start = (self.base + TALLIES) as *mut Tally;
        // SAFETY: `new_tally` wrote this many, and no copied code is running.
        let tallies = unsafe { slice::from_raw_parts_mut(start, self.tallies as usize) };
        tallies.iter_mut().map(|tally| std::mem::replace(tally, Tally::UNVISITED)).collect()
    }

    /// A new exit to `target`, not yet linked.
    pub(super) fn new_exit(&mut self, target: u64) -> Exit {
        let stub = self.base + STUBS + STUB_BYTES * self.exits;
        assert!(
            stub < self.base + TALLIES && self.exits < (CODE - EXITS) / 16,
            "too many branches"
        );
        self.exits += 1;
        let exit = self.exit_of_stub(stub);
        self.write(exit.stub, &TRAP);
        self.write(exit.target, &[target]);
        self.write(exit.link, &[stub]);
        exit
    }

    pub(super) fn exit_of_stub(&self, stub: u64) -> Exit {
        let index = stub.wrapping_sub(self.base + STUBS) / STUB_BYTES;
        assert!(index < self.exits, "a trap that is not a stub");
        let target = self.base + EXITS + 16 * index;
        Exit { target, link: target + 8, stub }
    }

    pub(super) fn read(&self, address: u64) -> u64 {
        assert!((self.base..self.base + END).contains(&address) && address.is_multiple_of(8));
        // SAFETY: the word is aligned and inside the mapping.
        unsafe { *(address as *const u64) }
    }
}

impl Drop for Space {
    fn drop(&mut self) {
        // SAFETY: this is the mapping that `new` made, and its code has returned.
        unsafe { libc::munmap(self.base as *mut _, END as usize) };
    }
}
