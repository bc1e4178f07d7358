//! Runs x86-64 code with probes between its instructions.
//!
//! Single-stepping manages 45,000 instructions a second, and valgrind hides the newer instruction
//! sets. So each basic block is copied on first use, byte for byte but for branches and
//! RIP-relative operands, with code added that folds what is observed into a checksum for each
//! instruction. The CPU runs the copy. A jump to a block that has no copy yet lands on an `int3`,
//! whose handler makes one.

mod assemble;
mod observe;
mod space;
mod translate;

use std::arch::asm;
use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};
use std::ffi::{CStr, c_int, c_void};
use std::process::Command;
use std::{mem, ptr};

use iced_x86::{CpuidFeature, Decoder, DecoderOptions, Instruction, InstructionInfoFactory};

use self::assemble::Assembler;
pub(crate) use self::space::Tally;
use crate::{Channel, heap};

/// The copied code and what it has observed.
pub(crate) struct Machine {
    assembler: Assembler,
    /// The address of the copy of each block.
    copies: HashMap<u64, u64>,
    /// The instruction and the channel behind each tally.
    sites: Vec<(u64, Channel)>,
    features: BTreeSet<CpuidFeature>,
    info: InstructionInfoFactory,
}

thread_local! {
    static RUNNING: Cell<*mut Machine> = const { Cell::new(ptr::null_mut()) };
}

impl Machine {
    pub(crate) fn new() -> Self {
        assert!(is_x86_feature_detected!("sse4.2"), "the probes need SSE4.2");
        // SAFETY: zeros are a valid `sigaction`, and the handler has the form of `SA_SIGINFO`.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            action.sa_sigaction = on_trap as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO;
            assert_eq!(libc::sigaction(libc::SIGTRAP, &action, ptr::null_mut()), 0);
        }
        Self {
            assembler: Assembler::new(),
            copies: HashMap::new(),
            sites: Vec::new(),
            features: BTreeSet::new(),
            info: InstructionInfoFactory::new(),
        }
    }

    /// Runs a copy of `operation`, and tells whether it met a subnormal number.
    pub(crate) fn run(&mut self, mut operation: &mut dyn FnMut()) -> bool {
        type Entry = extern "C" fn(&mut &mut dyn FnMut());
        extern "C" fn entry(operation: &mut &mut dyn FnMut()) {
            operation();
        }
        let copy = self.copy_of(entry as Entry as usize as u64);
        take_subnormal_flags();
        RUNNING.set(self);
        // SAFETY: the copy does what `entry` does. It cannot unwind, as `entry` cannot.
        unsafe { mem::transmute::<u64, Entry>(copy)(&mut operation) };
        RUNNING.set(ptr::null_mut());
        take_subnormal_flags()
    }

    /// The tally of each site since the last call.
    pub(crate) fn take_tallies(&mut self) -> Vec<Tally> {
        self.assembler.space.take_tallies()
    }

    pub(crate) fn sites(&self) -> &[(u64, Channel)] {
        &self.sites
    }

    pub(crate) fn features(&self) -> BTreeSet<CpuidFeature> {
        self.features.clone()
    }

    fn copy_of(&mut self, block: u64) -> u64 {
        // The traced code may be in the middle of an allocation from the arena.
        heap::with_arena(None, &mut || {
            if !self.copies.contains_key(&block) {
                self.copies.insert(block, self.assembler.here());
                self.translate(block);
            }
        });
        self.copies[&block]
    }
}

/// Links the exit whose stub was hit, and resumes there. The kernel keeps every register.
extern "C" fn on_trap(_: c_int, _: *mut libc::siginfo_t, context: *mut c_void) {
    // SAFETY: the kernel passes the interrupted context, and `run` leaves the machine alone.
    let (context, machine) =
        unsafe { (&mut *context.cast::<libc::ucontext_t>(), RUNNING.get().as_mut()) };
    let machine = machine.expect("a trap outside traced code");
    let next = &mut context.uc_mcontext.gregs[libc::REG_RIP as usize];
    let exit = machine.assembler.space.exit_of_stub(*next as u64 - 1);
    let copy = machine.copy_of(machine.assembler.space.target(exit));
    machine.assembler.space.link(exit, copy);
    *next = copy as i64;
}

/// Clears MXCSR's flags for a subnormal operand and for underflow, and tells whether one was set.
fn take_subnormal_flags() -> bool {
    const FLAGS: u32 = 1 << 1 | 1 << 4;
    let mut status = 0u32;
    // SAFETY: only exception flags change, which Rust does not rely on.
    unsafe {
        asm!("stmxcsr [{}]", in(reg) &mut status, options(nostack));
        asm!("ldmxcsr [{}]", in(reg) &(status & !FLAGS), options(nostack));
    }
    status & FLAGS != 0
}

/// The instruction at an address that execution reaches, and its bytes.
fn decode(address: u64) -> (Instruction, &'static [u8]) {
    // SAFETY: code is readable and never changes, and in ELF files other segments follow it.
    let bytes = unsafe { std::slice::from_raw_parts(address as *const u8, 15) };
    let instruction = Decoder::with_ip(64, bytes, address, DecoderOptions::NONE).decode();
    (instruction, &bytes[..instruction.len()])
}

/// Whether `address` is in this program's own code, not in a shared library.
fn is_in_program(address: u64) -> bool {
    unsafe extern "C" {
        static __executable_start: u8;
        static etext: u8;
    }
    (&raw const __executable_start..&raw const etext).contains(&(address as *const u8))
}

/// The instruction at `address`, with its file, offset and what `addr2line` knows of it.
pub(crate) fn describe(address: u64) -> String {
    // SAFETY: the address is in a loaded file, so `dladdr` gives that file's name and base.
    let (file, base) = unsafe {
        let mut place: libc::Dl_info = mem::zeroed();
        assert_ne!(libc::dladdr(address as *const c_void, &mut place), 0);
        (CStr::from_ptr(place.dli_fname).to_string_lossy(), place.dli_fbase as u64)
    };
    let offset = format!("{:#x}", address - base);
    let source = match Command::new("addr2line").args(["-Cfips", "-e", &file, &offset]).output() {
        Ok(output) => String::from_utf8_lossy(&output.stdout).into_owned(),
        Err(error) => format!("addr2line: {error}"),
    };
    format!("`{}` at {file}+{offset}\n{}", decode(address).0, source.trim_end())
}
