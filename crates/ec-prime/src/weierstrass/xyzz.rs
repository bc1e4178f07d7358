//! Sums that are never doubled, and so need z² and z³ but not z.
#![allow(unreachable_pub, reason = "a sealed trait names the type")]

use ec_core::inline;
use fp521::{Kernel, Lanes};

use super::jacobian::along_chord;
use crate::shape::{Entry, Projective, Sum};

/// The points (x/zz, y/zzz), with zz³ = zzz².
#[derive(Clone, Copy, Debug)]
pub struct Xyzz<K: Kernel> {
    x: Lanes<K>,
    y: Lanes<K>,
    zz: Lanes<K>,
    zzz: Lanes<K>,
}

impl<K: Kernel> Sum<K> for Xyzz<K> {
    #[inline(always)]
    fn start(entry: &Entry<K>) -> Self {
        let Projective { x, y, z } = Projective::from_affine(entry);
        Self { x, y, zz: z, zzz: z }
    }

    /// 8M + 2S.
    #[inline(always)]
    fn add_entry(&mut self, [x2, y2]: &Entry<K>) {
        let Self { x, y, zz, zzz } = self;
        x.kernel().run(inline!(|| {
            let (h, r) = (x2.mul_sub(zz, x), y2.mul_sub(zzz, y));
            let hh = h.square();
            let hhh = h.mul(&hh);
            zz.set(&zz.mul(&hh));
            along_chord(x, y, &r, &hh, &hhh);
            zzz.set(&zzz.mul(&hhh));
        }));
    }

    #[inline(always)]
    fn finish(&self, entry: &Entry<K>) -> Projective<K> {
        let Self { x, y, zz, zzz } = self;
        super::finish(inline!(|| Projective { x: x.mul(zzz), y: y.mul(zz), z: zz.mul(zzz) }), entry)
    }
}
