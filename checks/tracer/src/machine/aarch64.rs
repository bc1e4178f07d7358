//! Copies AArch64 code. Encodings are those of the Arm Architecture Reference Manual.
//!
//! Probes change no flags. They borrow registers on the stack, which has no red zone here.

use super::space::{Exit, Space, Tally};
use super::{Machine, refuse};
use crate::Channel;

/// The one optional instruction set that the tiers use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Feature {
    Pmull,
}

/// `brk #0`.
pub(super) const TRAP: [u8; 4] = 0xd420_0000_u32.to_le_bytes();
const B: u32 = 0x1400_0000;
const BL: u32 = 0x9400_0000;
/// As a base this number is the stack pointer, and elsewhere zero.
const SP_OR_ZERO: u32 = 31;
/// The link word of an exit whose target varies. It is never linked, and traps each time.
const INDIRECT: u64 = 0;

#[derive(Clone, Copy)]
struct Instruction(u32);

impl Instruction {
    fn at(address: u64) -> Self {
        // SAFETY: execution reaches this address, and code is readable.
        Self(unsafe { *(address as *const u32) })
    }

    fn is(self, mask: u32, pattern: u32) -> bool {
        self.0 & mask == pattern
    }

    fn register(self, at: u32) -> u32 {
        self.0 >> at & 31
    }

    fn signed(self, at: u32, bits: u32) -> i64 {
        ((self.0 << (32 - at - bits)) as i32 >> (32 - bits)).into()
    }

    /// The width of the offset of B.cond, CBZ, CBNZ, TBZ or TBNZ.
    fn conditional_offset_bits(self) -> Option<u32> {
        let wide = self.is(0xff00_0010, 0x5400_0000) || self.is(0x7e00_0000, 0x3400_0000);
        wide.then_some(19).or(self.is(0x7e00_0000, 0x3600_0000).then_some(14))
    }

    /// The registers to record. Rust moves the stack pointer only by constants.
    fn observed(self) -> Vec<(Channel, u32)> {
        let (t, n, m) = (self.register(0), self.register(5), self.register(16));
        let cases = [
            (self.is(0x0a00_0000, 0x0800_0000), Channel::Address, n), // loads and stores
            (self.is(0x3b20_0c00, 0x3820_0800), Channel::Address, m), // with a register offset
            (self.is(0xfff8_f000, 0xd508_7000), Channel::Address, t), // DC
            (self.is(0x7fe0_f800, 0x1ac0_0800), Channel::Division, n), // UDIV, SDIV
            (self.is(0x7fe0_f800, 0x1ac0_0800), Channel::Division, m),
        ];
        let applies = |&(applies, _, register): &(bool, _, u32)| applies && register != SP_OR_ZERO;
        cases
            .into_iter()
            .filter(applies)
            .map(|(_, channel, register)| (channel, register))
            .collect()
    }

    fn is_beyond_probes(self) -> bool {
        let classes = [
            (0x1e00_0000, 0x0400_0000), // SVE
            (0x1e00_0000, 0x0000_0000), // SME, UDF
            (0x3b00_0000, 0x1800_0000), // loads of a literal
            (0x3b20_0c00, 0x1900_0400), // memory copy and set
            (0xff20_fc00, 0x1e20_1800), // FDIV
            (0xbfa0_fc00, 0x2e20_fc00),
            (0xff3f_fc00, 0x1e21_c000), // FSQRT
            (0xbfbf_fc00, 0x2ea1_f800),
            (0xfe00_fc00, 0xd600_0800), // branches with pointer authentication
            (0xff00_0010, 0x5400_0010), // BC.cond
        ];
        classes.into_iter().any(|(mask, pattern)| self.is(mask, pattern))
    }
}

impl Machine {
    /// Appends a copy of the code from `block` up to the next branch.
    pub(super) fn translate(&mut self, block: u64) {
        let start = self.space.here;
        (block..).step_by(4).find(|&address| self.copy(address).is_break());
        flush(start, self.space.here);
    }

    fn copy(&mut self, address: u64) -> std::ops::ControlFlow<()> {
        let instruction = Instruction::at(address);
        if instruction.is_beyond_probes() {
            refuse(address);
        }
        if instruction.is(0xbfe0_fc00, 0x0ee0_e000) {
            self.note_features(address, &[Feature::Pmull]);
        }
        for (channel, register) in instruction.observed() {
            let tally = self.new_site(address, channel);
            self.record(tally, Some(register), false);
        }
        let relative = |at, bits| address.wrapping_add_signed(4 * instruction.signed(at, bits));

        if let Some(bits) = instruction.conditional_offset_bits() {
            let (tally, branch) = (self.new_site(address, Channel::Branch), self.space.here);
            self.emit(&[0]);
            self.record(tally, Some(SP_OR_ZERO), true);
            self.leave(B, address + 4);
            let offset = (self.space.here - branch) as u32 / 4;
            self.space.write(branch, &[instruction.0 & !(((1 << bits) - 1) << 5) | offset << 5]);
            self.record(tally, None, true);
            self.leave(B, relative(5, bits));
        } else if instruction.is(0x7c00_0000, B) {
            self.leave(instruction.0 & BL, relative(0, 26));
            self.leave(B, address + 4);
        } else if instruction.is(0xffdf_fc1f, 0xd61f_0000) {
            // BR or BLR.
            let (target, tally) =
                (instruction.register(5), self.new_site(address, Channel::Branch));
            self.record(tally, Some(target), true);
            let exit = self.space.new_exit(0);
            self.space.write(exit.link, &[INDIRECT]);
            self.borrowing(target, exit.target, |at, _| vec![0xf900_0000 | at << 5 | target]); // str
            self.branch(if instruction.0 >> 21 & 1 == 1 { BL } else { B }, exit);
            self.leave(B, address + 4);
        } else if instruction.is(0xffff_fc1f, 0xd65f_0000) {
            // RET: the return address is in the copy.
            self.emit(&[instruction.0]);
        } else {
            let offset = instruction.signed(5, 19) << 2 | i64::from(instruction.0 >> 29 & 3);
            let (register, page) = (instruction.register(0), address & !0xfff);
            match instruction.0 & 0x9f00_0000 {
                0x1000_0000 => self.set(register, address.wrapping_add_signed(offset)), // ADR
                0x9000_0000 => self.set(register, page.wrapping_add_signed(offset << 12)), // ADRP
                _ => self.emit(&[instruction.0]),
            }
            return std::ops::ControlFlow::Continue(());
        }
        std::ops::ControlFlow::Break(())
    }

    fn emit(&mut self, instructions: &[u32]) {
        self.space.append(instructions);
    }

    fn set(&mut self, register: u32, value: u64) {
        let part = |i: u32| i << 21 | u32::from((value >> (16 * i)) as u16) << 5 | register;
        self.emit(&[0xd280_0000 | part(0)]); // movz
        self.emit(&[1, 2, 3].map(|i| 0xf280_0000 | part(i))); // movk
    }

    /// Appends `body` of two registers other than `kept`, the first of which holds `address`.
    fn borrowing(&mut self, kept: u32, address: u64, body: impl FnOnce(u32, u32) -> Vec<u32>) {
        let (first, second) = if kept < 2 { (2, 3) } else { (0, 1) };
        self.emit(&[0xa9bf_03e0 | second << 10 | first]); // stp first, second, [sp, #-16]!
        self.set(first, address);
        self.emit(&body(first, second));
        self.emit(&[0xa8c1_03e0 | second << 10 | first]); // ldp first, second, [sp], #16
    }

    /// Folds `register`, or else a constant that is not zero, into the checksum of `tally`.
    fn record(&mut self, tally: u64, register: Option<u32>, is_branch: bool) {
        self.borrowing(register.unwrap_or(SP_OR_ZERO), tally, |at, word| {
            let update = |offset: u64, operation: u32| {
                let access = (offset as u32 / 4) << 10 | at << 5 | word;
                [0xb940_0000 | access, operation | word << 5 | word, 0xb900_0000 | access] // ldr, str
            };
            let checksum = update(0, 0x9ac0_5c00 | register.unwrap_or(at) << 16); // crc32cx
            let count = is_branch.then(|| update(Tally::VISITS, 0x1100_0400)); // add #1
            checksum.into_iter().chain(count.into_iter().flatten()).collect()
        });
    }

    /// Appends B or BL to the copy of `block`.
    fn leave(&mut self, opcode: u32, block: u64) {
        let exit = self.space.new_exit(block);
        self.branch(opcode, exit);
    }

    fn branch(&mut self, opcode: u32, exit: Exit) {
        flush(exit.stub, exit.stub + 4);
        self.emit(&[branch(opcode, self.space.here, exit.stub)]);
    }
}

fn branch(opcode: u32, from: u64, to: u64) -> u32 {
    let offset = to.wrapping_sub(from) as i64 / 4;
    assert!(offset.abs() < 1 << 25, "too much code");
    opcode | offset as u32 & 0x03ff_ffff
}

/// Makes written code visible to instruction fetches.
fn flush(start: u64, end: u64) {
    unsafe extern "C" {
        fn __clear_cache(start: u64, end: u64);
    }
    // SAFETY: the range is mapped.
    unsafe { __clear_cache(start, end) }
}

/// Turns the stub of a direct exit into a branch to `copy`.
pub(super) fn link(space: &mut Space, exit: Exit, copy: u64) {
    if space.read(exit.link) != INDIRECT {
        space.write(exit.stub, &[branch(B, exit.stub, copy)]);
        flush(exit.stub, exit.stub + 4);
    }
}

/// Makes a trapped thread resume at what `destination` gives for the address of the trap.
pub(super) fn redirect(context: &mut libc::ucontext_t, destination: impl FnOnce(u64) -> u64) {
    context.uc_mcontext.pc = destination(context.uc_mcontext.pc);
}

/// # Safety
/// `function` must be an `extern "C" fn` that can take `argument`.
pub(super) unsafe fn call_with_clean_registers(function: u64, argument: *mut ()) {
    // SAFETY: the registers that a call must keep are saved on the stack, which stays aligned.
    unsafe {
        std::arch::asm!(
            ".irp n, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28; str x\\n, [sp, #-16]!; mov x\\n, xzr; .endr",
            ".irp n, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17; mov x\\n, xzr; .endr",
            "blr x1",
            ".irp n, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19; ldr x\\n, [sp], #16; .endr",
            in("x1") function, in("x0") argument, clobber_abi("C"),
        );
    }
}

pub(super) fn has_crc32() -> bool {
    std::arch::is_aarch64_feature_detected!("crc")
}

/// No tier computes with floating point here, so this is not observed.
pub(super) fn take_subnormal_flags() -> bool {
    false
}

pub(super) fn disassemble(address: u64) -> String {
    format!(".inst {:#010x}", Instruction::at(address).0)
}
