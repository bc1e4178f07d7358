//! Runs machine code with probes between its instructions.
//!
//! Single-stepping manages 45,000 instructions a second, and valgrind hides the newer instruction
//! sets. So each basic block is copied on first use, unchanged but for branches and PC-relative
//! operands, with code added that folds what is observed into a checksum for each instruction. The
//! CPU runs the copy. A jump to a block that has no copy yet traps, and the handler makes one.

#[cfg_attr(target_arch = "x86_64", path = "x86/mod.rs")]
#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
mod arch;
mod space;

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};
use std::ffi::{CStr, c_int, c_void};
use std::process::Command;
use std::{mem, ptr};

use self::space::Space;
pub(crate) use self::space::Tally;
use crate::{Channel, heap, stack};

/// The copied code and what it has observed.
pub(crate) struct Machine {
    space: Space,
    /// The address of the copy of each block.
    copies: HashMap<u64, u64>,
    /// The instruction and the channel behind each tally.
    sites: Vec<(u64, Channel)>,
    features: BTreeSet<arch::Feature>,
}

thread_local! {
    static RUNNING: Cell<*mut Machine> = const { Cell::new(ptr::null_mut()) };
}

impl Machine {
    pub(crate) fn new() -> Self {
        assert!(arch::has_crc32(), "the probes need the CRC32C instruction");
        // SAFETY: zeros are a valid `sigaction`, and the handler has the form of `SA_SIGINFO`.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            action.sa_sigaction = on_trap as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
            assert_eq!(libc::sigaction(libc::SIGTRAP, &action, ptr::null_mut()), 0);
        }
        let (copies, sites, features) = Default::default();
        Self { space: Space::new(), copies, sites, features }
    }

    /// Runs a copy of `operation`, and tells whether it met a subnormal number.
    pub(crate) fn run(&mut self, mut operation: &mut dyn FnMut()) -> bool {
        type Entry = extern "C" fn(&mut &mut dyn FnMut());
        extern "C" fn entry(operation: &mut &mut dyn FnMut()) {
            operation();
        }
        let copy = self.copy_of(entry as Entry as usize as u64);
        arch::take_subnormal_flags();
        // Padding carries old contents of the stack and registers to the heap, so those must be the same in every run.
        let old_signal_stack = swap_signal_stack(self.space.signal_stack());
        stack::paint();
        RUNNING.set(self);
        // SAFETY: the copy does what `entry` does. It cannot unwind, as `entry` cannot.
        unsafe { arch::call_with_clean_registers(copy, (&raw mut operation).cast()) };
        RUNNING.set(ptr::null_mut());
        swap_signal_stack(old_signal_stack);
        arch::take_subnormal_flags()
    }

    /// The tally of each site since the last call.
    pub(crate) fn take_tallies(&mut self) -> Vec<Tally> {
        self.space.take_tallies()
    }

    pub(crate) fn sites(&self) -> &[(u64, Channel)] {
        &self.sites
    }

    pub(crate) fn features(&self) -> BTreeSet<String> {
        self.features.iter().map(|feature| format!("{feature:?}")).collect()
    }

    fn copy_of(&mut self, block: u64) -> u64 {
        // The traced code may be in the middle of an allocation from the arena.
        heap::with_arena(None, &mut || {
            if !self.copies.contains_key(&block) {
                self.copies.insert(block, self.space.here);
                self.translate(block);
            }
        });
        self.copies[&block]
    }

    /// The address of a tally for what the instruction at `address` shows through `channel`.
    fn new_site(&mut self, address: u64, channel: Channel) -> u64 {
        self.sites.push((address, channel));
        self.space.new_tally()
    }

    /// Notes the instruction sets of an instruction, unless it is in a shared library.
    fn note_features(&mut self, address: u64, features: &[arch::Feature]) {
        unsafe extern "C" {
            static __executable_start: u8;
            static etext: u8;
        }
        if (&raw const __executable_start..&raw const etext).contains(&(address as *const u8)) {
            self.features.extend(features);
        }
    }
}

fn swap_signal_stack(new: libc::stack_t) -> libc::stack_t {
    let mut old = new;
    // SAFETY: `run` passes room that outlives its use, or the stack that was there before.
    assert_eq!(unsafe { libc::sigaltstack(&new, &mut old) }, 0);
    old
}

/// Links the exit whose stub was hit, and resumes there. The kernel keeps every register.
extern "C" fn on_trap(_: c_int, _: *mut libc::siginfo_t, context: *mut c_void) {
    // SAFETY: the kernel passes the interrupted context, and `run` leaves the machine alone.
    let (context, machine) =
        unsafe { (&mut *context.cast::<libc::ucontext_t>(), RUNNING.get().as_mut()) };
    let machine = machine.expect("a trap outside traced code");
    arch::redirect(context, |stub| {
        let exit = machine.space.exit_of_stub(stub);
        let copy = machine.copy_of(machine.space.read(exit.target));
        arch::link(&mut machine.space, exit, copy);
        copy
    });
}

/// Stops at an instruction that could leak in a way that no probe records, or cannot be moved.
fn refuse(address: u64) -> ! {
    panic!("cannot trace {}", describe(address))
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
    format!("`{}` at {file}+{offset}\n{}", arch::disassemble(address), source.trim_end())
}
