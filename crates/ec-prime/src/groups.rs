//! The traits of `ff` and `group`.

use crate::curves::{E521, P521};
use crate::{AffinePoint, Point, PrimeCurve};

ec_core::group_traits!(PrimeCurve);

ec_core::primitive_roots!(P521 = 3, E521 = 2);
