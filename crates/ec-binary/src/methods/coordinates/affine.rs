//! Chords and tangents (Fong et al. 2003, sections 3 and 4).

use gf2m::Arithmetic;

/// The point (x, y).
#[derive(Clone, Copy, Debug)]
pub struct Affine<T> {
    /// x.
    pub x: T,
    /// y.
    pub y: T,
}

impl<T: Copy> Affine<T> {
    /// Applies `f` to each coordinate.
    #[inline(always)]
    pub fn map<U>(&self, mut f: impl FnMut(&T) -> U) -> Affine<U> {
        Affine { x: f(&self.x), y: f(&self.y) }
    }
}

impl<T: Arithmetic> Affine<T> {
    /// The numerator and the denominator of the slope of the line through P and Q.
    #[inline(always)]
    pub fn chord(self, other: Self) -> (T, T) {
        (self.y + other.y, self.x + other.x)
    }

    /// The same for the tangent at P. 1S.
    #[inline(always)]
    pub fn tangent(self) -> (T, T) {
        (self.x.square() + self.y, self.x)
    }

    /// P + Q on the curve with coefficient `a`, given the slope of their line. 1M + 1S.
    #[inline(always)]
    pub fn add_along(self, other: Self, slope: T, a: T) -> Self {
        let x = slope.square() + slope + self.x + other.x + a;
        Self { x, y: slope * (self.x + x) + x + self.y }
    }
}
