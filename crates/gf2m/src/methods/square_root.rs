//! The square root e + √z·o, from the even bits e and the odd bits o (Fong et al. 2003, section
//! 4.2.3). On x86 the bits are parted by `pshufb` (Taverne et al. 2011, section 2.2).

use ec_core::unroll::repeat;

use super::Single;
use crate::kernel::Kernel;
use crate::lanes::Wide;
use crate::{Field, Lanes, Modulus};

/// The most terms of √z for which shifts beat a product.
const SPARSE: usize = 8;

/// √A. Where √z is sparse, as for the trinomials of degree 233 and 409, it takes a shift a term.
/// Otherwise it takes 1M.
#[inline(always)]
pub fn sqrt<F: Field, K: Kernel, T: Single<F, K>>(a: T) -> T {
    let k = a.lanes().kernel();
    let [even, odd] = unzip(a.lanes().canonical_inline(), F::MODULUS.degree);
    let (exponents, terms) = const { terms_of_sqrt_z(F::MODULUS) };
    if const { terms_of_sqrt_z(F::MODULUS).1 > SPARSE } {
        let sqrt_z = Lanes::splat(k, &F::from_low_bits(&const { F::MODULUS.sqrt_z() }));
        return a.with(even) + a.with(odd) * a.with(sqrt_z);
    }
    let mut product = Wide::<F, K>::zero(k);
    repeat::<SPARSE>(
        terms,
        #[inline(always)]
        |term| {
            let (column, bits) = (exponents[term] / 64, exponents[term] % 64);
            for i in 0..F::MODULUS.limbs().div_ceil(2) {
                product.accumulate(column + 2 * i, k.shl(odd.limbs()[i], bits));
                if bits > 0 {
                    product.accumulate(column + 2 * i + 1, k.shr(odd.limbs()[i], 64 - bits));
                }
            }
        },
    );
    a.with(even + product.reduce())
}

/// The lowest exponents of √z, and how many it has in all.
const fn terms_of_sqrt_z(modulus: Modulus) -> ([usize; SPARSE], usize) {
    let (sqrt_z, mut exponents, mut terms, mut i) = (modulus.sqrt_z(), [0; SPARSE], 0, 0);
    while i < modulus.degree {
        if sqrt_z.bits(i, 1) == 1 {
            if terms < SPARSE {
                exponents[terms] = i;
            }
            terms += 1;
        }
        i += 1;
    }
    (exponents, terms)
}

/// The even and the odd bits of a canonical value of up to `bits` bits.
#[inline(always)]
pub(super) fn unzip<F: Field, K: Kernel>(a: Lanes<F, K>, bits: usize) -> [Lanes<F, K>; 2] {
    let (k, mut parts) = (a.kernel(), [K::ZERO; 10]);
    repeat::<5>(
        bits.div_ceil(128),
        #[inline(always)]
        |i| parts[i] = k.unzip(a.limbs()[i]),
    );
    [
        Lanes::from_fn(
            k,
            #[inline(always)]
            |i| k.words::<0, 0>(parts[2 * i], parts[2 * i + 1]),
        ),
        Lanes::from_fn(
            k,
            #[inline(always)]
            |i| k.words::<1, 1>(parts[2 * i], parts[2 * i + 1]),
        ),
    ]
}
