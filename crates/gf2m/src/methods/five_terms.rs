//! The product of two five-word polynomials in 13 word products (Aranha et al. 2012, Algorithm 1).

use ec_core::inline;
use ec_core::unroll::repeat;

use crate::kernel::Kernel;
use crate::lanes::Wide;
use crate::{F283, Lanes};

/// AB, in 13 word products and 29 additions. The default product takes 14.
#[inline(always)]
pub fn mul<K: Kernel>(a: Lanes<F283, K>, b: Lanes<F283, K>) -> Wide<F283, K> {
    let (k, a, b) = (a.kernel(), a.limbs(), b.limbs());
    // Each vector pairs a word of A with the same word of B.
    let mut m = [K::ZERO; 13];
    (m[0], m[1]) = (k.words::<0, 0>(a[0], b[0]), k.words::<1, 1>(a[0], b[0]));
    (m[2], m[3]) = (k.words::<0, 0>(a[1], b[1]), k.words::<1, 1>(a[1], b[1]));
    m[4] = k.words::<0, 0>(a[2], b[2]);
    const SUMS: [[usize; 2]; 8] = [[0, 1], [0, 2], [2, 4], [3, 4], [3, 6], [1, 7], [5, 8], [2, 11]];
    repeat::<8>(8, inline!(|i| m[5 + i] = k.xor(m[SUMS[i][0]], m[SUMS[i][1]])));
    repeat::<13>(13, inline!(|i| m[i] = k.clmul::<0, 1>(m[i], m[i])));

    let mut c = Wide::zero(k);
    (c[0], c[8]) = (m[0], m[4]);
    let (low, high, both) = (k.xor(m[0], m[1]), k.xor(m[4], m[3]), k.xor(m[11], m[12]));
    (c[1], c[2]) = (k.xor(low, m[5]), k.xor(k.xor(low, m[6]), m[2]));
    (c[7], c[6]) = (k.xor(high, m[8]), k.xor(k.xor(high, m[7]), m[2]));
    // Line 15 of the paper has c10 where c6 belongs.
    c[3] = k.xor(k.xor(both, m[9]), k.xor(c[0], c[6]));
    c[4] = k.xor(k.xor(k.xor(c[1], c[7]), k.xor(m[9], m[10])), m[12]);
    c[5] = k.xor(k.xor(both, m[10]), k.xor(c[2], c[8]));
    c
}
