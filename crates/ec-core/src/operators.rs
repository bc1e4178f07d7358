//! The by-reference and assigning forms of operators, which generics cannot provide.

/// Derives `T op &U`, `&T op U`, `&T op &U`, `T op= U` and `T op= &U` from `T op U -> T`, for
/// `Copy` types. The brackets hold the generic parameters.
///
/// With `Sum` or `Product` instead, it derives that trait from the operator and a start value.
#[macro_export]
#[doc(hidden)]
macro_rules! operator_forms {
    ([$($generics:tt)*] $left:ty, Add<$right:ty>) => {
        $crate::operator_forms!(@binary [$($generics)*] $left, $right, Add, add, AddAssign, add_assign);
    };
    ([$($generics:tt)*] $left:ty, Sub<$right:ty>) => {
        $crate::operator_forms!(@binary [$($generics)*] $left, $right, Sub, sub, SubAssign, sub_assign);
    };
    ([$($generics:tt)*] $left:ty, Mul<$right:ty>) => {
        $crate::operator_forms!(@binary [$($generics)*] $left, $right, Mul, mul, MulAssign, mul_assign);
    };
    ([$($generics:tt)*] $type:ty, Neg) => {
        impl<$($generics)*> core::ops::Neg for &$type {
            type Output = $type;
            #[inline]
            fn neg(self) -> $type {
                -*self
            }
        }
    };
    ([$($generics:tt)*] $type:ty, Sum from $start:expr) => {
        $crate::operator_forms!(@fold [$($generics)*] $type, Sum, sum, core::ops::Add::add, $start);
    };
    ([$($generics:tt)*] $type:ty, Product from $start:expr) => {
        $crate::operator_forms!(@fold [$($generics)*] $type, Product, product, core::ops::Mul::mul, $start);
    };
    (@fold [$($generics:tt)*] $type:ty, $trait:ident, $method:ident, $step:path, $start:expr) => {
        impl<$($generics)*> core::iter::$trait for $type {
            fn $method<I: Iterator<Item = Self>>(items: I) -> Self {
                items.fold($start, $step)
            }
        }
        impl<'a, $($generics)*> core::iter::$trait<&'a $type> for $type {
            fn $method<I: Iterator<Item = &'a Self>>(items: I) -> Self {
                items.copied().$method()
            }
        }
    };
    (@binary [$($generics:tt)*] $left:ty, $right:ty, $trait:ident, $method:ident, $assign:ident, $assign_method:ident) => {
        impl<$($generics)*> core::ops::$trait<&$right> for $left {
            type Output = $left;
            #[inline]
            fn $method(self, other: &$right) -> $left {
                core::ops::$trait::$method(self, *other)
            }
        }
        impl<$($generics)*> core::ops::$trait<$right> for &$left {
            type Output = $left;
            #[inline]
            fn $method(self, other: $right) -> $left {
                core::ops::$trait::$method(*self, other)
            }
        }
        impl<$($generics)*> core::ops::$trait<&$right> for &$left {
            type Output = $left;
            #[inline]
            fn $method(self, other: &$right) -> $left {
                core::ops::$trait::$method(*self, *other)
            }
        }
        impl<$($generics)*> core::ops::$assign<$right> for $left {
            #[inline]
            fn $assign_method(&mut self, other: $right) {
                *self = core::ops::$trait::$method(*self, other);
            }
        }
        impl<$($generics)*> core::ops::$assign<&$right> for $left {
            #[inline]
            fn $assign_method(&mut self, other: &$right) {
                *self = core::ops::$trait::$method(*self, *other);
            }
        }
    };
}
