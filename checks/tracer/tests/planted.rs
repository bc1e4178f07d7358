//! Leaks of every kind, which the tracer must find, and sound code, which it must pass.
#![cfg(all(any(target_arch = "x86_64", target_arch = "aarch64"), target_os = "linux"))]
#![allow(unsafe_code)]

use std::cell::Cell;
use std::hint::black_box;

use tracer::{Channel, compare, heap, stack};

const SECRETS: [u64; 4] = [2, 6, 4, 7];
static TABLE: [u64; 64] = [1; 64];

#[track_caller]
fn assert_leaks<Output>(channel: Channel, operation: impl Fn(&u64) -> Output) {
    let leaks = compare(&SECRETS, operation).leaks;
    assert_eq!(leaks.first().map(|leak| leak.channel), Some(channel));
}

/// A test that `instructions` leak the secret in R8. They may read the table at RSI.
#[cfg(target_arch = "x86_64")]
macro_rules! planted {
    ($($name:ident, $feature:tt, $channel:ident: $($instruction:literal),+;)*) => {$(
        #[test]
        fn $name() {
            if !is_x86_feature_detected!($feature) {
                return eprintln!("skipped: this CPU lacks {}", $feature);
            }
            assert_leaks(Channel::$channel, |&secret| {
                // SAFETY: the CPU has the instructions, and they stay inside the table and the red zone.
                unsafe {
                    std::arch::asm!($($instruction),+, in("r8") secret, in("rsi") TABLE.as_ptr(), clobber_abi("C"));
                }
            });
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
planted! {
    masked_load, "avx512bw", Mask: "kmovw k1, r8d", "vmovdqu64 zmm0{{k1}}, [rsi]";
    masked_operand, "avx512bw", Mask: "kmovw k1, r8d", "vpxorq zmm0{{k1}}, zmm1, [rsi]";
    masked_store, "avx512bw", Mask: "kmovw k1, r8d", "vmovdqu64 [rsp - 64]{{k1}}, zmm0";
    top_of_a_mask, "avx512bw", Mask: "shl r8, 63", "kmovq k1, r8", "vmovdqu8 zmm0{{k1}}, [rsi]";
    masked_broadcast, "avx512bw", Mask: "shl r8, 15", "kmovw k1, r8d", "vpbroadcastd zmm0{{k1}}, [rsi]";
    avx2_masked_load, "avx2", Mask: "shl r8, 63", "vmovq xmm1, r8", "vpmaskmovq ymm0, ymm1, [rsi]";
    gather, "avx2", Address:
        "vmovq xmm1, r8", "vpcmpeqd ymm2, ymm2, ymm2", "vpgatherqq ymm0, [rsi + 8 * ymm1], ymm2";
    prefetch, "sse2", Address: "prefetcht0 [rsi + r8]";
    bit_test, "sse2", Address: "bt [rsi], r8";
    string_length, "sse2", Address: "mov rcx, r8", "lea rdi, [rsp - 64]", "rep movsb";
    changed_base, "sse2", Address: "mov rax, [rsi]", "add rsi, r8", "mov rax, [rsi]";
    divisor_in_memory, "sse2", Division:
        "push r8", "mov eax, 1", "xor edx, edx", "div qword ptr [rsp]", "pop r8";
    square_root, "sse2", Division: "xorps xmm0, xmm0", "cvtsi2sd xmm0, r8", "sqrtsd xmm0, xmm0";
}

#[test]
fn branch() {
    assert_leaks(Channel::Branch, |&secret| (secret & 1 == 1).then(|| black_box(0)));
}

#[test]
fn loop_count() {
    assert_leaks(Channel::Branch, |&secret| (0..secret).map(black_box).sum::<u64>());
}

#[test]
fn order_of_branches() {
    // 2 and 4 take the branch equally often.
    let bits = |&secret: &u64| {
        (0..black_box(3)).filter(|i| secret >> i & 1 == 1).for_each(|i| _ = black_box(i));
    };
    assert_eq!(compare(&[2, 4], bits).leaks[0].channel, Channel::Branch);
}

#[test]
fn indirect_call() {
    let [even, odd]: [fn() -> u8; 2] = black_box([|| 0, || 1]);
    let call =
        |&secret: &u64| black_box(std::hint::select_unpredictable(secret & 1 == 1, odd, even))();
    assert_leaks(Channel::Branch, call);
}

#[test]
fn index() {
    assert_leaks(Channel::Address, |&secret| black_box(&TABLE)[secret as usize % 64]);
}

#[test]
fn dividend() {
    assert_leaks(Channel::Division, |&secret| secret / black_box(3));
}

#[test]
fn early_exit_in_the_c_library() {
    let inputs = [vec![0; 500], vec![1; 500]];
    assert!(!compare(&inputs, |secret| *secret == [0u8; 500]).leaks.is_empty());
}

#[test]
#[cfg(target_arch = "x86_64")]
fn subnormal() {
    assert!(compare(&SECRETS, |&secret| f64::from_bits(secret) * black_box(3.0)).subnormal);
}

#[test]
fn unwiped_memory() {
    assert_eq!(compare(&SECRETS, |&secret| Box::new(secret)).unwiped_bytes, 1);
}

#[test]
fn sound_code_passes_and_computes_the_same() {
    let hash = |&secret: &u64| {
        let mut words = black_box(vec![secret; 300]);
        let rounds = words.iter().zip(black_box(&TABLE));
        let sum = rounds.fold(secret, |sum, (a, b)| (sum ^ a).rotate_left(7).wrapping_mul(b + 2));
        words.fill(0);
        black_box(&words);
        sum
    };
    let total = Cell::new(0u64);
    let report = compare(&SECRETS, |secret| total.set(total.get() ^ hash(secret)));
    assert!(report.leaks.is_empty(), "{}", report.leaks[0]);
    assert!(!report.subnormal && report.unwiped_bytes == 0 && report.branches > 0);
    // The first input runs twice, and cancels.
    assert_eq!(total.get(), SECRETS[1..].iter().map(hash).fold(0, |a, b| a ^ b));
}

#[test]
fn heap_use_is_seen() {
    assert_eq!(heap::isolate(&mut || drop(black_box(vec![7u8; 3]))), [7; 3]);
    assert_eq!(heap::isolate(&mut || _ = black_box([7u8; 3])), []);
}

#[test]
fn stack_use_is_seen() {
    let depth = stack::depth(&mut || _ = black_box(&mut [0u8; 40_000]));
    assert!((39_900..41_000).contains(&depth), "{depth}");
}
