//! The code that is added to a copy. None of it changes the flags or the stack.

use iced_x86::Register::{self, EAX, ECX, RAX, RCX, RIP};
use iced_x86::{Code, Encoder, IcedError, Instruction, MemoryOperand};

use crate::machine::space::{Exit, Space, Tally};

/// Appends an instruction, given its `Code` and operands.
macro_rules! emit {
    ($to:expr, $code:ident, $a:expr) => {
        $to.built(Instruction::with1(Code::$code, $a))
    };
    ($to:expr, $code:ident, $a:expr, $b:expr) => {
        $to.built(Instruction::with2(Code::$code, $a, $b))
    };
}

/// The memory at an address inside the space.
fn at(address: u64) -> MemoryOperand {
    MemoryOperand::with_base_displ(RIP, address as i64)
}

impl Space {
    const VECTOR_SLOT: u64 = 16;

    pub(super) fn instruction(&mut self, instruction: &Instruction) {
        let mut encoder = Encoder::new(64);
        let encoded = encoder.encode(instruction, self.here);
        encoded.unwrap_or_else(|error| panic!("cannot encode `{instruction}`: {error}"));
        self.append(&encoder.take_buffer());
    }

    fn built(&mut self, instruction: Result<Instruction, IcedError>) {
        self.instruction(&instruction.expect("operands that suit the code"));
    }

    /// Appends `body`, with the 64-bit `register` saved before and restored after.
    pub(super) fn borrowing(&mut self, register: Register, body: impl FnOnce(&mut Self)) {
        let slot = at(self.scratch(register.number() as u64));
        emit!(self, Mov_rm64_r64, slot, register);
        body(self);
        emit!(self, Mov_r64_rm64, register, slot);
    }

    /// Appends a `branch` that skips `body` when it is taken.
    pub(super) fn skipping(&mut self, mut branch: Instruction, body: impl FnOnce(&mut Self)) {
        let start = self.here;
        branch.set_near_branch64(start);
        self.instruction(&branch);
        body(self);
        let end = std::mem::replace(&mut self.here, start);
        branch.set_near_branch64(end);
        self.instruction(&branch);
        self.here = end;
    }

    pub(super) fn set(&mut self, register: Register, value: u64) {
        emit!(self, Mov_r64_imm64, register, value);
    }

    /// Loads RCX with the first operand of an indirect branch or a division.
    pub(super) fn load_operand(&mut self, from: &Instruction) {
        if from.op0_register() != Register::None {
            return emit!(self, Mov_r64_rm64, RCX, from.op0_register().full_register());
        }
        let (base, index, scale) =
            (from.memory_base(), from.memory_index(), from.memory_index_scale());
        let offset = from.memory_displacement64();
        let memory = if base == RIP {
            self.set(RCX, offset);
            MemoryOperand::with_base(RCX)
        } else {
            MemoryOperand::new(base, index, scale, offset as i64, 8, false, from.segment_prefix())
        };
        match from.memory_size().size() {
            1 => emit!(self, Movzx_r32_rm8, ECX, memory),
            2 => emit!(self, Movzx_r32_rm16, ECX, memory),
            4 => emit!(self, Mov_r32_rm32, ECX, memory),
            _ => emit!(self, Mov_r64_rm64, RCX, memory),
        }
    }

    /// Folds a general or vector register into the checksum of `tally`.
    pub(super) fn record(&mut self, tally: u64, register: Register) {
        if register.is_gpr() {
            let register = register.full_register();
            let (sum, sum32) = if register == RAX { (RCX, ECX) } else { (RAX, EAX) };
            return self.borrowing(sum, |a| {
                emit!(a, Mov_r32_rm32, sum32, at(tally));
                emit!(a, Crc32_r64_rm64, sum, register);
                emit!(a, Mov_rm32_r32, at(tally), sum32);
            });
        }
        let slot = self.scratch(Self::VECTOR_SLOT);
        match (register.size(), register.number() < 16) {
            (16, true) => emit!(self, Movups_xmmm128_xmm, at(slot), register),
            (32, true) => emit!(self, VEX_Vmovups_ymmm256_ymm, at(slot), register),
            (16, false) => emit!(self, EVEX_Vmovups_xmmm128_k1z_xmm, at(slot), register),
            (32, false) => emit!(self, EVEX_Vmovups_ymmm256_k1z_ymm, at(slot), register),
            _ => emit!(self, EVEX_Vmovups_zmmm512_k1z_zmm, at(slot), register),
        }
        self.borrowing(RCX, |a| {
            for word in (slot..).step_by(8).take(register.size() / 8) {
                emit!(a, Mov_r64_rm64, RCX, at(word));
                a.record(tally, RCX);
            }
        });
    }

    /// Folds in the low `bits` of a mask register. The compiler may leave anything in the rest.
    pub(super) fn record_mask(&mut self, tally: u64, mask: Register, bits: usize) {
        self.borrowing(RCX, |a| {
            match bits {
                ..=8 => emit!(a, VEX_Kmovb_r32_kr, ECX, mask),
                9..=16 => emit!(a, VEX_Kmovw_r32_kr, ECX, mask),
                17..=32 => emit!(a, VEX_Kmovd_r32_kr, ECX, mask),
                _ => emit!(a, VEX_Kmovq_r64_kr, RCX, mask),
            }
            a.record(tally, RCX);
        });
    }

    /// Records that a branch goes to the address in RCX.
    pub(super) fn record_branch(&mut self, tally: u64) {
        self.record(tally, RCX);
        self.borrowing(RAX, |a| {
            emit!(a, Mov_r32_rm32, EAX, at(tally + Tally::VISITS));
            emit!(a, Lea_r32_m, EAX, MemoryOperand::with_base_displ(RAX, 1));
            emit!(a, Mov_rm32_r32, at(tally + Tally::VISITS), EAX);
        });
    }

    /// Makes the address in RCX the target of `exit`, unlinking it if that is new. RCX is lost.
    pub(super) fn retarget(&mut self, exit: Exit) {
        self.borrowing(RAX, |a| {
            emit!(a, Mov_r64_rm64, RAX, at(exit.target));
            emit!(a, Mov_rm64_r64, at(exit.target), RCX);
            // RCX − RAX, and a test for zero, without flags.
            emit!(a, Not_rm64, RAX);
            emit!(
                a,
                Lea_r64_m,
                RCX,
                MemoryOperand::with_base_index_scale_displ_size(RCX, RAX, 1, 1, 1)
            );
            let if_zero = Instruction::with_branch(Code::Jrcxz_rel8_64, 0).expect("a branch");
            a.skipping(if_zero, |a| {
                a.set(RAX, exit.stub);
                emit!(a, Mov_rm64_r64, at(exit.link), RAX);
            });
        });
    }

    pub(super) fn jump(&mut self, exit: Exit) {
        emit!(self, Jmp_rm64, at(exit.link));
    }

    /// The return address is in the copy, so `ret` needs no translation.
    pub(super) fn call(&mut self, exit: Exit) {
        emit!(self, Call_rm64, at(exit.link));
    }

    /// Jumps to the copy of `block`.
    pub(super) fn continue_at(&mut self, block: u64) {
        let exit = self.new_exit(block);
        self.jump(exit);
    }
}
