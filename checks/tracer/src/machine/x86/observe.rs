//! Which registers decide what an instruction shows to a side channel.

use iced_x86::{Instruction, InstructionInfo, Mnemonic as M, OpAccess, OpKind, Register};

use crate::Channel;

/// The registers to record before `instruction` runs. Branches are the translator's business.
pub(super) fn registers(
    instruction: &Instruction,
    info: &InstructionInfo,
) -> Vec<(Channel, Register)> {
    let mut seen = Vec::new();
    let mut see = |channel, register| seen.push((channel, register));
    let operand = |i| instruction.op_register(i);

    // The list holds implicit accesses too, but not prefetches.
    for memory in info.used_memory() {
        see(Channel::Address, memory.base());
        see(Channel::Address, memory.index());
    }
    if has_memory_operand(instruction) && !matches!(instruction.mnemonic(), M::Lea | M::Nop) {
        see(Channel::Address, instruction.memory_base());
        see(Channel::Address, instruction.memory_index());
        see(Channel::Mask, instruction.op_mask());
        match instruction.mnemonic() {
            M::Bt | M::Btc | M::Btr | M::Bts => see(Channel::Address, operand(1)),
            M::Vmaskmovps | M::Vmaskmovpd | M::Vpmaskmovd | M::Vpmaskmovq => {
                see(Channel::Mask, operand(1))
            }
            _ if instruction.is_vsib() => see(Channel::Mask, operand(2)),
            _ => {}
        }
    }
    if matches!(instruction.mnemonic(), M::Maskmovdqu | M::Vmaskmovdqu) {
        see(Channel::Mask, operand(2));
    }
    if instruction.is_string_instruction() && instruction.has_rep_prefix() {
        see(Channel::Address, Register::RCX);
    }
    if is_integer_division(instruction) || is_float_division(instruction) {
        let inputs = info.used_registers().iter().filter(|used| used.access() != OpAccess::Write);
        inputs.for_each(|used| see(Channel::Division, used.register()));
    }
    seen.retain(|(_, r)| r.is_gpr() || r.is_k() || r.is_vector_register());
    seen
}

/// At least as many bits as the instruction reads of its mask register.
pub(super) fn mask_bits(instruction: &Instruction) -> usize {
    let registers = (0..instruction.op_count()).map(|i| instruction.op_register(i).size());
    let memory = instruction.memory_size();
    registers.fold(memory.size(), usize::max) / memory.element_size().clamp(1, 8)
}

pub(super) fn has_memory_operand(instruction: &Instruction) -> bool {
    instruction.op_kinds().any(|kind| kind == OpKind::Memory)
}

pub(super) fn is_integer_division(instruction: &Instruction) -> bool {
    matches!(instruction.mnemonic(), M::Div | M::Idiv)
}

#[rustfmt::skip]
fn is_float_division(instruction: &Instruction) -> bool {
    matches!(
        instruction.mnemonic(),
        M::Divss | M::Divsd | M::Divps | M::Divpd | M::Vdivss | M::Vdivsd | M::Vdivps | M::Vdivpd
            | M::Sqrtss | M::Sqrtsd | M::Sqrtps | M::Sqrtpd
            | M::Vsqrtss | M::Vsqrtsd | M::Vsqrtps | M::Vsqrtpd
    )
}

/// Whether the instruction could leak in a way that no probe records.
pub(super) fn is_beyond_probes(instruction: &Instruction) -> bool {
    let stops_on_data = instruction.is_string_instruction() && instruction.rflags_written() != 0;
    let reads_variable = has_memory_operand(instruction) && !instruction.is_ip_rel_memory_operand();
    let is_x87 = instruction.cpuid_features().contains(&iced_x86::CpuidFeature::FPU);
    stops_on_data || is_x87 || (is_float_division(instruction) && reads_variable)
}
