//! Copies x86-64 code.

mod assemble;
mod observe;

use std::arch::asm;

pub(super) use iced_x86::CpuidFeature as Feature;
use iced_x86::Register::{self, RBP, RBX, RCX, RDI, RSI};
use iced_x86::{
    Code, Decoder, DecoderOptions, FlowControl, Instruction, InstructionInfo,
    InstructionInfoFactory, OpAccess,
};

use super::space::{Exit, Space};
use super::{Machine, refuse};
use crate::Channel;

/// `int3`.
pub(super) const TRAP: [u8; 1] = [0xcc];

impl Machine {
    /// Appends a copy of the code from `address` up to the next branch.
    pub(super) fn translate(&mut self, mut address: u64) {
        // Address registers that have not changed since they were recorded.
        let mut recorded = Vec::new();
        let mut factory = InstructionInfoFactory::new();
        loop {
            let (instruction, bytes) = decode(address);
            if instruction.is_invalid() || observe::is_beyond_probes(&instruction) {
                refuse(instruction.ip());
            }
            self.note_features(address, instruction.cpuid_features());
            let info = factory.info(&instruction);
            self.probe(&instruction, info, &mut recorded);
            if instruction.flow_control() != FlowControl::Next
                && instruction.code() != Code::Syscall
            {
                return self.end_block(instruction, bytes);
            }
            self.copy(instruction, info, bytes);
            address = instruction.next_ip();
        }
    }

    fn probe(
        &mut self,
        instruction: &Instruction,
        info: &InstructionInfo,
        recorded: &mut Vec<Register>,
    ) {
        for (channel, register) in observe::registers(instruction, info) {
            if channel == Channel::Address && register.is_gpr() {
                if recorded.contains(&register.full_register()) {
                    continue;
                }
                recorded.push(register.full_register());
            }
            let tally = self.new_site(instruction.ip(), channel);
            if register.is_k() {
                self.space.record_mask(tally, register, observe::mask_bits(instruction));
            } else {
                self.space.record(tally, register);
            }
        }
        if observe::is_integer_division(instruction) && observe::has_memory_operand(instruction) {
            let tally = self.new_site(instruction.ip(), Channel::Division);
            self.space.borrowing(RCX, |a| {
                a.load_operand(instruction);
                a.record(tally, RCX);
            });
        }
        for used in info.used_registers() {
            if !matches!(used.access(), OpAccess::Read | OpAccess::CondRead) {
                recorded.retain(|&register| register != used.register().full_register());
            }
        }
        if instruction.code() == Code::Syscall {
            recorded.clear();
        }
    }

    /// Appends an instruction that does not branch.
    fn copy(&mut self, mut instruction: Instruction, info: &InstructionInfo, bytes: &[u8]) {
        if !instruction.is_ip_rel_memory_operand() {
            return self.space.append(bytes);
        }
        // The operand is too far from the copy, so a register holds its address.
        let used = info.used_registers();
        let is_free = |r: &Register| used.iter().all(|used| used.register().full_register() != *r);
        let base = [RSI, RDI, RBX, RBP].into_iter().find(is_free).expect("a free register");
        self.space.borrowing(base, |a| {
            a.set(base, instruction.ip_rel_memory_address());
            instruction.set_memory_base(base);
            instruction.set_memory_displacement64(0);
            a.instruction(&instruction);
        });
    }

    fn end_block(&mut self, mut instruction: Instruction, bytes: &[u8]) {
        let (target, next) = (instruction.near_branch_target(), instruction.next_ip());
        match instruction.flow_control() {
            FlowControl::Return | FlowControl::Exception => self.space.append(bytes),
            FlowControl::UnconditionalBranch => self.space.continue_at(target),
            FlowControl::ConditionalBranch if instruction.is_jcc_short_or_near() => {
                let tally = self.new_site(instruction.ip(), Channel::Branch);
                let go = |a: &mut Space, block| {
                    a.borrowing(RCX, |a| {
                        a.set(RCX, block);
                        a.record_branch(tally);
                    });
                    a.continue_at(block);
                };
                instruction.as_near_branch();
                self.space.skipping(instruction, |a| go(a, next));
                go(&mut self.space, target);
            }
            FlowControl::Call if instruction.is_call_near() => {
                let exit = self.space.new_exit(target);
                self.space.call(exit);
                self.space.continue_at(next);
            }
            flow @ (FlowControl::IndirectBranch | FlowControl::IndirectCall) => {
                let tally = self.new_site(instruction.ip(), Channel::Branch);
                let exit = self.space.new_exit(0);
                self.space.borrowing(RCX, |a| {
                    a.load_operand(&instruction);
                    a.record_branch(tally);
                    a.retarget(exit);
                });
                if flow == FlowControl::IndirectBranch {
                    return self.space.jump(exit);
                }
                self.space.call(exit);
                self.space.continue_at(next);
            }
            _ => refuse(instruction.ip()),
        }
    }
}

/// The instruction at an address that execution reaches, and its bytes.
fn decode(address: u64) -> (Instruction, &'static [u8]) {
    // SAFETY: code is readable and never changes, and in ELF files other segments follow it.
    let bytes = unsafe { std::slice::from_raw_parts(address as *const u8, 15) };
    let instruction = Decoder::with_ip(64, bytes, address, DecoderOptions::NONE).decode();
    (instruction, &bytes[..instruction.len()])
}

pub(super) fn disassemble(address: u64) -> String {
    decode(address).0.to_string()
}

pub(super) fn link(space: &mut Space, exit: Exit, copy: u64) {
    space.write(exit.link, &[copy]);
}

/// Makes a trapped thread resume at what `destination` gives for the address of the trap.
pub(super) fn redirect(context: &mut libc::ucontext_t, destination: impl FnOnce(u64) -> u64) {
    let next = &mut context.uc_mcontext.gregs[libc::REG_RIP as usize];
    *next = destination(*next as u64 - TRAP.len() as u64) as i64;
}

/// # Safety
/// `function` must be an `extern "C" fn` that can take `argument`.
pub(super) unsafe fn call_with_clean_registers(function: u64, argument: *mut ()) {
    // SAFETY: two pushes keep the stack aligned, and restore what cannot be named as clobbered.
    unsafe {
        asm!(
            "push rbx; push rbp",
            ".irp r, rbx, rbp, rcx, rdx, rsi, r8, r9, r10, r11, r12, r13, r14, r15; xor \\r, \\r; .endr",
            "call rax",
            "pop rbp; pop rbx",
            in("rax") function, in("rdi") argument,
            out("r12") _, out("r13") _, out("r14") _, out("r15") _, clobber_abi("C"),
        );
    }
}

pub(super) fn has_crc32() -> bool {
    is_x86_feature_detected!("sse4.2")
}

/// Clears MXCSR's flags for a subnormal operand and for underflow, and tells whether one was set.
pub(super) fn take_subnormal_flags() -> bool {
    const FLAGS: u32 = 1 << 1 | 1 << 4;
    let mut status = 0u32;
    // SAFETY: only exception flags change, which Rust does not rely on.
    unsafe {
        asm!("stmxcsr [{}]", in(reg) &mut status, options(nostack));
        asm!("ldmxcsr [{}]", in(reg) &(status & !FLAGS), options(nostack));
    }
    status & FLAGS != 0
}
