//! The products of Ali 2017, those that he compares them with, and his inversion. All are constant time.
//!
//! ```
//! use fp521::Element;
//! use fp521::methods::{GrangerScott, Product, Technique2, invert_fermat};
//!
//! let a = Element::from(5);
//! assert_eq!(GrangerScott::mul(&a, &invert_fermat::<Technique2>(&a)), Element::ONE);
//! ```
//!
//! | 9 limbs of 58 bits | Multiplications | 18 limbs of 29 bits | Multiplications |
//! | --- | --- | --- | --- |
//! | [`Schoolbook`] | 81 | [`Schoolbook32`] | 324 |
//! | [`Hybrid`], the 64-bit tier's | 54 | [`Technique1`], the 32-bit tier's | 189 |
//! | [`GrangerScott`], [`Mixed`] | 45 | [`Technique3`] | 180 |
//! | [`Recursive`] | 36 | [`Technique2`] | 168 |
//!
//! [`Portable<P>`](crate::kernel::Portable) runs any formula on the product `P`. Unlike the thesis, limbs
//! are signed, and the 32-bit products split 58-bit limbs on the way in and join them on the way out.

mod fermat;
mod granger_scott;
mod halves;
mod mixed;
mod recursive;
mod schoolbook;
mod technique2;
mod technique3;

pub use fermat::invert_fermat;
pub use granger_scott::GrangerScott;
pub use mixed::Mixed;
pub use recursive::Recursive;
pub use schoolbook::{Schoolbook, Schoolbook32};
pub use technique2::Technique2;
pub use technique3::Technique3;

use crate::kernel::toeplitz::{BlockProduct, Limb, Rows, three_way};
pub use crate::kernel::{Hybrid, Product, Technique1};

/// Blocks of size 3 in six multiplications.
struct ThreeWay;

impl<L: Limb> BlockProduct<L, 3> for ThreeWay {
    #[inline(always)]
    fn product(diagonals: impl Fn(isize) -> L, vector: &[L; 3]) -> [L::Wide; 3] {
        three_way::<_, Rows, Rows, 1, _>(diagonals, vector)
    }
}
