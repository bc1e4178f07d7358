//! Keeps the optimiser from turning masks on secrets into branches.
#![allow(unsafe_code)]

/// Returns `value`, of which the optimiser then knows nothing.
#[inline(always)]
pub fn opaque(value: u64) -> u64 {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    {
        let mut value = value;
        // SAFETY: the template is a comment.
        unsafe {
            core::arch::asm!("/* {0} */", inout(reg) value, options(pure, nomem, nostack, preserves_flags));
        }
        value
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    // SAFETY: a reference is valid for reads.
    unsafe {
        core::ptr::read_volatile(&value)
    }
}

/// All ones if the lowest bit of `bit` is set, else zero.
#[inline(always)]
pub fn mask(bit: u64) -> u64 {
    opaque((bit & 1).wrapping_neg())
}

/// All ones if `value` is zero, else zero.
#[inline(always)]
pub fn zero_mask(value: u64) -> u64 {
    let value = opaque(value);
    mask((!value & value.wrapping_sub(1)) >> 63)
}

/// Makes the calling function align its frame to a cache line. Otherwise spilled vectors
/// straddle lines, and the time of an operation depends on the stack's address.
#[inline(always)]
pub fn align_frame() {
    #[cfg(target_arch = "x86_64")]
    {
        let slot = core::mem::MaybeUninit::<crate::table::Block>::uninit();
        // SAFETY: the template is a comment.
        unsafe {
            core::arch::asm!("/* {0} */", in(reg) slot.as_ptr(), options(readonly, nostack, preserves_flags));
        }
    }
}
