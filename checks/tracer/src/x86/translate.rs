//! Copies one basic block, with probes.

use iced_x86::Register::{self, RBP, RBX, RCX, RDI, RSI};
use iced_x86::{Code, FlowControl, Instruction, OpAccess};

use super::{Machine, decode, describe, is_in_program, observe};
use crate::Channel;

impl Machine {
    /// Appends a copy of the code from `address` up to the next branch.
    pub(super) fn translate(&mut self, mut address: u64) {
        // Address registers that have not changed since they were recorded.
        let mut recorded = Vec::new();
        loop {
            let (instruction, bytes) = decode(address);
            if instruction.is_invalid() || observe::is_beyond_probes(&instruction) {
                refuse(&instruction);
            }
            if is_in_program(address) {
                self.features.extend(instruction.cpuid_features());
            }
            self.probe(&instruction, &mut recorded);
            if instruction.flow_control() != FlowControl::Next
                && instruction.code() != Code::Syscall
            {
                return self.end_block(instruction, bytes);
            }
            self.copy(instruction, bytes);
            address = instruction.next_ip();
        }
    }

    fn new_site(&mut self, instruction: &Instruction, channel: Channel) -> u64 {
        self.sites.push((instruction.ip(), channel));
        self.assembler.space.new_tally()
    }

    fn probe(&mut self, instruction: &Instruction, recorded: &mut Vec<Register>) {
        let info = self.info.info(instruction).clone();
        for (channel, register) in observe::registers(instruction, &info) {
            if channel == Channel::Address && register.is_gpr() {
                if recorded.contains(&register.full_register()) {
                    continue;
                }
                recorded.push(register.full_register());
            }
            let tally = self.new_site(instruction, channel);
            self.assembler.record(tally, register);
        }
        if observe::is_integer_division(instruction) && observe::has_memory_operand(instruction) {
            let tally = self.new_site(instruction, Channel::Division);
            self.assembler.borrowing(RCX, |a| {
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
    fn copy(&mut self, mut instruction: Instruction, bytes: &[u8]) {
        if !instruction.is_ip_rel_memory_operand() {
            return self.assembler.bytes(bytes);
        }
        // The operand is too far from the copy, so a register holds its address.
        let used = self.info.info(&instruction).used_registers();
        let is_free = |r: &Register| used.iter().all(|used| used.register().full_register() != *r);
        let base = [RSI, RDI, RBX, RBP].into_iter().find(is_free).expect("a free register");
        self.assembler.borrowing(base, |a| {
            a.set(base, instruction.ip_rel_memory_address());
            instruction.set_memory_base(base);
            instruction.set_memory_displacement64(0);
            a.instruction(&instruction);
        });
    }

    fn end_block(&mut self, mut instruction: Instruction, bytes: &[u8]) {
        let (target, next) = (instruction.near_branch_target(), instruction.next_ip());
        match instruction.flow_control() {
            FlowControl::Return | FlowControl::Exception => self.assembler.bytes(bytes),
            FlowControl::UnconditionalBranch => self.assembler.continue_at(target),
            FlowControl::ConditionalBranch if instruction.is_jcc_short_or_near() => {
                let tally = self.new_site(&instruction, Channel::Branch);
                let go = |a: &mut super::Assembler, block| {
                    a.borrowing(RCX, |a| {
                        a.set(RCX, block);
                        a.record_branch(tally);
                    });
                    a.continue_at(block);
                };
                instruction.as_near_branch();
                self.assembler.skipping(instruction, |a| go(a, next));
                go(&mut self.assembler, target);
            }
            FlowControl::Call if instruction.is_call_near() => {
                let exit = self.assembler.space.new_exit(target);
                self.assembler.call(exit);
                self.assembler.continue_at(next);
            }
            flow @ (FlowControl::IndirectBranch | FlowControl::IndirectCall) => {
                let tally = self.new_site(&instruction, Channel::Branch);
                let exit = self.assembler.space.new_exit(0);
                self.assembler.borrowing(RCX, |a| {
                    a.load_operand(&instruction);
                    a.record_branch(tally);
                    a.retarget(exit);
                });
                if flow == FlowControl::IndirectBranch {
                    return self.assembler.jump(exit);
                }
                self.assembler.call(exit);
                self.assembler.continue_at(next);
            }
            _ => refuse(&instruction),
        }
    }
}

fn refuse(instruction: &Instruction) -> ! {
    panic!("cannot trace {}", describe(instruction.ip()))
}
