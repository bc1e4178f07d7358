//! Solvers for x² + x = c, which is the main step in halving a point. Each indexes a table by c.
//!
//! The half-trace H solves the equation, and H(e²) is H(e) + e up to a constant. So the even bits
//! of c can be folded into the lower half, again and again, and only odd bits need a table.

mod bitwise;
mod windowed;

use ec_core::inline;
use ec_core::unroll::repeat;

use self::bitwise::Bitwise;
use self::windowed::Windowed;
use super::table_vartime::LinearMap;
use crate::kernel::Kernel;
use crate::{Field, Lanes};

/// A way to solve x² + x = c.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quadratic {
    /// Fong et al. 2003, Algorithm 4.6. It stores m/2 elements, and adds half of them.
    Basic,
    /// Fong et al. 2003, Algorithm 4.7. A few squarings fold upper odd bits too, so it stores 44
    /// elements for m = 163 and 95 for m = 233.
    Compact,
    /// Taverne et al. 2011, Algorithm 1: four odd bits to a lookup. It stores about 2m elements,
    /// and takes m/8 + 8 additions.
    Windowed,
    /// The half-trace as a [`LinearMap`], with no folding. It stores 4m elements, and takes m/4
    /// additions.
    Direct,
}

/// The tables of a [`Quadratic`].
#[derive(Clone, Debug)]
pub struct Solver<F: Field>(Tables<F>);

#[derive(Clone, Debug)]
enum Tables<F: Field> {
    Bitwise(Bitwise<F>),
    Windowed(Windowed<F>),
    Direct(LinearMap<F>),
}

impl<F: Field> Solver<F> {
    /// Builds the tables.
    pub fn new(method: Quadratic) -> Self {
        Self(match method {
            Quadratic::Basic => Tables::Bitwise(Bitwise::basic()),
            Quadratic::Compact => Tables::Bitwise(Bitwise::compact()),
            Quadratic::Windowed => Tables::Windowed(Windowed::new()),
            Quadratic::Direct => Tables::Direct(LinearMap::half_trace()),
        })
    }

    /// The size of the tables.
    pub fn stored_elements(&self) -> usize {
        match &self.0 {
            Tables::Bitwise(tables) => tables.stored_elements(),
            Tables::Windowed(tables) => tables.stored_elements(),
            Tables::Direct(map) => map.stored_elements(),
        }
    }

    /// H(c) or H(c) + 1. If Tr(c) = 0, these are the two solutions.
    #[inline(always)]
    pub fn solve<K: Kernel>(&self, c: Lanes<F, K>) -> Lanes<F, K> {
        match &self.0 {
            Tables::Bitwise(tables) => tables.solve(c),
            Tables::Windowed(tables) => tables.solve(c),
            Tables::Direct(map) => map.apply(c),
        }
    }
}

/// H(c) = `sum` + H(z·`odd`²) + H(`rest`), up to a constant.
struct Folded<F: Field, K: Kernel> {
    sum: Lanes<F, K>,
    odd: Lanes<F, K>,
    rest: Lanes<F, K>,
}

/// Folds the even bits of a canonical `c` until the rest has at most `REST` bits.
#[inline(always)]
fn fold<F: Field, K: Kernel, const REST: usize>(c: Lanes<F, K>) -> Folded<F, K> {
    let zero = Lanes::zero(c.kernel());
    let mut folded = Folded { sum: zero, odd: zero, rest: c };
    repeat::<10>(
        const { F::MODULUS.degree.div_ceil(REST).next_power_of_two().ilog2() as usize },
        inline!(|_| {
            let [even, odd] = folded.rest.unzip();
            folded = Folded { sum: folded.sum + even, odd: folded.odd + odd, rest: even };
        }),
    );
    folded
}
